format: 1
id: cuda-invalid-argument
title: CUDA refused a pointer, a handle or a size that it was given
needs: no-rival
messages:
  - "CUDA error: invalid argument"
  - "CUDA driver error: invalid argument"
  - "cuda runtime error ({_:int}) : invalid argument"
  - "CUDA error: invalid resource handle"
  - "CUDA error: context is destroyed"
  - "CUDA error: invalid device context"
  - "HIP error: invalid argument"
  # Often only printed, and the program goes on.
  - wording: "THCudaCheck FAIL file={_:text} error=11 : invalid argument"
    role: wrapper
signs:
  reset:
    - text: '\bcuda?\.(close|reset)\(\)|device(\(\))?\.reset\(\)|cudaDeviceReset|pycuda\.autoinit|make_context\('
causes:
  - id: kernel-limit
    title: a kernel asked for more shared memory, or a larger grid, than this card allows
    clues:
      - trace: [flash_attn, xformers, scaled_dot_product_attention, _custom_ops, sgl_kernel, selective_scan]
        say: the traceback passes through a kernel that is tuned for certain cards
        weight: 2
    explain: A kernel that was tuned on a data-centre card can need more than a smaller one has.
    fix: Find the call with `CUDA_LAUNCH_BLOCKING=1`. Try a smaller batch or head size there, another backend, or the
      library's latest build for your card.
    no_repro: It needs a real GPU.
  - id: context-replaced
    title: another library reset or replaced the CUDA context
    clues:
      - test: reset
        say: the code resets the device, or makes a context of its own
        weight: 5
    explain: torch's tensors, streams and cached memory belong to the context that it started with. It cannot start
      another.
    fix: Restart the process, and remove the reset. To free memory, delete the tensors and call
      `torch.cuda.empty_cache()`, or do the work in a subprocess. With PyCUDA, import `pycuda.autoprimaryctx`.
    no_repro: It needs a real GPU.
  - id: pinning-refused
    title: the system would not pin that much memory, or share it between processes
    clues:
      - trace: [pin_memory, _share_cuda_, rebuild_cuda_tensor]
        say: it fails while memory is pinned or shared
        weight: 4
    explain: WSL and some virtual machines limit pinned memory and CUDA's sharing between processes.
    fix: Turn `pin_memory` off, at some cost in speed, and pass CPU tensors between processes.
    no_repro: It needs a system with such a limit.
  - id: build-too-old
    title: torch was built for a CUDA from before this card
    clues:
      - text: 'THCGeneral\.cpp( line=|:)(383|405|663)\b'
        say: builds for CUDA 9 fail at that line on RTX cards
        weight: 4
      - test: torch_version >= (1, 5)
        say: this torch is later than that
        weight: -3
    explain: RTX 20 cards need CUDA 10, and later cards a later one.
    fix: Install a build for a CUDA that supports the card, from pytorch.org/get-started/previous-versions.
    no_repro: It needs an old torch on a newer card.
questions:
  - ask: With `CUDA_LAUNCH_BLOCKING=1`, what fails?
    answers:
      kernel-limit: one operation, often only for large inputs
      context-replaced: every CUDA call, after Numba or PyCUDA has run
      pinning-refused: pinning, or passing a tensor to another process
examples:
  match:
    - "RuntimeError: CUDA error: invalid argument"
    - paste: "from numba import cuda\nimport torch\ncuda.close()\nRuntimeError: CUDA error: invalid resource handle"
      cause: context-replaced
    - paste: "RuntimeError: cuda runtime error (11) : invalid argument at /pytorch/aten/src/THC/THCGeneral.cpp:405"
      cause: build-too-old
    - "THCudaCheck FAIL file=/pytorch/aten/src/THC/THCGeneral.cpp line=405 error=11 : invalid argument"
  reject:
    - "OSError: [Errno 22] Invalid argument"
    - "RuntimeError: invalid argument 0: Sizes of tensors must match except in dimension 0"
references:
  - https://pytorch.org/docs/stable/notes/cuda.html
