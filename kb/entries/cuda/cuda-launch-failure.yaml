format: 1
id: cuda-launch-failure
title: a kernel died on the GPU, or the driver stopped it
summary:
  - test: timed_out
    say: the driver stopped a kernel that had run for too long
needs: no-rival
messages:
  - "CUDA error: unspecified launch failure"
  - "HIP error: unspecified launch failure"
  - "cuda runtime error ({_:int}) : unspecified launch failure"
  - "Triton Error [CUDA]: unspecified launch failure"
  - "CUDA error: the launch timed out and was terminated"
  - "cuda runtime error ({_:int}) : the launch timed out"
  - wording: "unspecified launch failure"
    needs: torch-in-paste
  - wording: "the launch timed out and was terminated"
    needs: torch-in-paste
  - wording: "cudaErrorLaunchFailure"
    needs: torch-in-trace
  - wording: "CUDA error: unknown error"
    test: not starting and not in_container_runtime
  - wording: "CUDA driver error: unknown error"
    test: not starting
  - wording: "cuda runtime error ({_:int}) : unknown error"
    test: not starting
  - "failed to synchronize: cudaErrorLaunchFailure"
signs:
  # While CUDA starts, "unknown error" means that no GPU can be used.
  starting:
    - message: 'THCGeneral\.c(pp)?:\d\d\b'
    - trace: [_cuda_init]
  timed_out:
    - message: 'launch timed out'
  in_container_runtime:
    - message: 'nvidia-container-cli'
causes:
  - id: kernel-fault
    title: a kernel read out of bounds, or trapped on a check of its own
    clues:
      - text: 'Assertion failed: \S+\.cuh?:\d+'
        say: the log shows a kernel's own failed assertion
        weight: 4
      - trace: [triton/, flash_attn, flashinfer, xformers, _custom_ops, sgl_kernel, mmcv/ops, deep_ep]
        say: the traceback passes through a library with kernels of its own
        weight: 2
      - test: timed_out
        say: the kernel was stopped from outside
        weight: -3
    explain: Kernels run asynchronously, so the traceback shows a later call. The process cannot use CUDA again.
    fix: Restart with `CUDA_LAUNCH_BLOCKING=1` to find the call, and check its indices, shapes and devices, on the CPU
      if it runs there. If the kernel is a library's, read any assertion that it printed, and try its latest release.
    no_repro: It needs a faulty kernel on a real GPU.
  - id: unstable-gpu
    title: the GPU or its driver failed under load
    clues:
      - text: 'fallen off the bus|GPU is lost|Xid\b.{0,30}\b(79|48|119|120)\b'
        say: the driver reports a fault of the card
        weight: 5
      - text: 'overclock|undervolt|screen (goes|went|turns) black|(fails?|crash\w*|happens|occurs) (at )?random'
        say: the paste tells of random failures or a tuned card
        weight: 2
      - message: 'unknown error'
        say: CUDA gives "unknown error" when it has lost the card
    explain: Heat, a weak power supply, an overclock, a suspend or a driver update ends the work at a different place
      each time.
    fix:
      - test: os == 'windows'
        say: Look for `nvlddmkm` events in Event Viewer. Undo any overclock, watch the temperature, turn off sleep, and
          update the driver.
      - Look for `Xid` lines in `dmesg`, and reboot. Undo any overclock, watch temperature and power in `nvidia-smi`,
        and try the same job on another card.
    no_repro: It needs failing hardware.
  - id: display-watchdog
    title: the display's watchdog stopped a long kernel
    clues:
      - test: timed_out
        say: the launch timed out
        weight: 5
      - test: os == 'windows'
        say: Windows resets a GPU that is busy for a few seconds
    explain: A GPU that drives a screen may spend only a few seconds on one kernel.
    fix:
      - test: os == 'windows'
        say: Use a smaller batch or input. Or raise `TdrDelay` in the registry and reboot; the screen then freezes for
          as long as a kernel runs.
      - Use a smaller batch or input, or a GPU with no display on it. If it has none, look for `Xid` lines in `dmesg`.
    no_repro: It needs a GPU that drives a display.
questions:
  - ask: With `CUDA_LAUNCH_BLOCKING=1` and a fixed seed, does it fail at the same step each time?
    answers:
      kernel-fault: yes, on any card
      unstable-gpu: no, or only on one card
      display-watchdog: only with large inputs, after the screen freezes
examples:
  match:
    - "RuntimeError: CUDA error: unspecified launch failure"
    - "RuntimeError: cuda runtime error (4) : unspecified launch failure at THCTensorCopy.c:70"
    - paste: "RuntimeError: CUDA error: the launch timed out and was terminated"
      cause: display-watchdog
    - paste: "RuntimeError: CUDA error: unknown error"
      cause: unstable-gpu
  reject:
    - "RuntimeError: cuda runtime error (30) : unknown error at /pytorch/aten/src/THC/THCGeneral.cpp:51"
    - "paddle failed:\nOSError: (External) CUDA error(719), unspecified launch failure."
    - "nvidia-container-cli: initialization error: cuda error: unknown error"
references:
  - https://docs.nvidia.com/deploy/xid-errors/analyzing-xid-catalog.html
