format: 1
id: no-gpu-visible
title: torch was asked for a GPU, and cannot see one
in_warnings: true
messages:
  - "No CUDA GPUs are available"
  - "No HIP GPUs are available"
  - "Found no NVIDIA driver on your system"
  - "ProcessGroupNCCL is only supported with GPUs, no GPUs found"
  - "CUDA driver initialization failed, you might not have a CUDA gpu"
  - "CUDA unknown error - this may be due to an incorrectly set up environment"
  - wording: "no CUDA-capable device is detected"
    needs: no-rival
    test: as_torch_reports
  - wording: "no CUDA-capable device is detected"
    needs: torch-in-paste
  - wording: "no ROCm-capable device is detected"
    needs: no-rival
  # Only while CUDA starts. Later in a run, the same words mean that a kernel crashed.
  - wording: "cuda runtime error ({_:int}) : unknown error at {_:text} THCGeneral"
    message: 'THCGeneral\.c(pp)?:\d\d\b'
  - wording: "cuda runtime error ({_:int}) : unknown error"
    trace: _cuda_init
  - wording: "THCGeneral.cpp line={line:int} error={_:int} : unknown error"
    test: line < 100
signs:
  no_driver:
    - message: 'no NVIDIA driver'
  on_amd:
    - message: 'HIP GPUs|ROCm-capable'
  building:
    - trace: [_get_cuda_arch_flags]
  hosted:
    - text: '"/content/|/kaggle/(input|working)/'
  # Every CUDA program prints these words. They count alone, or after the prefix of torch or an extension.
  as_torch_reports:
    - message: '^\W?no CUDA|^error (in \w+:|.* at line )'
    - message: '(CUDA|HIP)( \w+)? (error|failed|failure) ?[:('']|THCuda|Triton Error|from \w+GetDeviceCount'
    - type: '^RuntimeError$'
      message: '^\w+:? failed( on \w+ step| to \w+)?:'
causes:
  - id: no-gpu-or-driver
    title: the machine has no usable GPU, or no driver for it
    clues:
      - test: no_driver
        say: the driver's library was not found at all
      - test: hosted
        say: hosted notebooks start without a GPU
        weight: 2
      - text: '\b(colab|kaggle)\b'
        test: not hosted
        say: the paste mentions a hosted notebook, and those start without a GPU
    explain: This build of torch supports GPUs, but it brings no driver, and the code asks for a GPU without checking.
    fix:
      - test: hosted
        say: Choose a GPU in the notebook's runtime settings, and run it again from the top.
      - text: '\b(colab|kaggle)\b'
        test: not on_amd
        say: In a hosted notebook, choose a GPU in the runtime settings. On your own machine, install the NVIDIA driver
          and reboot, until `nvidia-smi` lists the card.
      - test: on_amd
        say: Check that `rocminfo` lists the card, and that your user is in the `render` and `video` groups.
      - If there is an NVIDIA card, install its driver and reboot, until `nvidia-smi` lists it. If not, replace
        `.cuda()` with `.to(device)`, where `device = "cuda" if torch.cuda.is_available() else "cpu"`.
    no_repro: needs a CUDA build of torch on a machine with no GPU
  - id: hidden-by-environment
    title: CUDA_VISIBLE_DEVICES hides every card
    clues:
      - text: 'CUDA_VISIBLE_DEVICES\W{0,3}\s?=\s?["'']?(-1|[1-9]\d?)\b'
        say: the paste sets `CUDA_VISIBLE_DEVICES` to something other than the first card
        weight: 2
      - message: 'no CUDA-capable device|No CUDA GPUs'
        say: the driver answered, and listed no card
      - test: no_driver
        say: hiding cards does not hide the driver
        weight: -3
    explain: Cards count from 0, so a value such as `1` on a machine with one card, or an empty one, leaves none.
      Downloaded scripts often set it, and so do Slurm and Ray for a job that asked for no GPU.
    fix: Search the code and the shell for `CUDA_VISIBLE_DEVICES`, and set it to an index that `nvidia-smi -L` lists.
      Under a scheduler, request a GPU for the job instead.
    repro:
      gpus: 1
      setup: |
        import os

        import torch
      broken: |
        os.environ["CUDA_VISIBLE_DEVICES"] = "99"
        torch.ones(1, device="cuda")
      fixed: |
        torch.ones(1, device="cuda")
  - id: container-without-gpu
    title: the container was started without the GPU
    clues:
      - text: '\b(docker|dockerfile|kubernetes|podman|singularity)\b|\scontainer\b'
        say: it runs in a container
        weight: 2
    explain: The driver comes from the host, and only when the container is started with it. `docker build` has none.
    fix:
      - test: on_amd
        say: Start the container with `--device /dev/kfd --device /dev/dri`.
      - Install the NVIDIA Container Toolkit on the host, and start the container with `--gpus all`, or with a GPU
        reservation in Compose or Kubernetes. Do not install a driver in the image.
    no_repro: needs a container
  - id: driver-not-responding
    title: the driver is installed, but will not start
    clues:
      - message: 'unknown error'
        say: CUDA failed to start, with "unknown error"
        weight: 2
      - text: 'Driver/library version mismatch|couldn.t communicate with the NVIDIA driver'
        say: "`nvidia-smi` fails too"
        weight: 3
    explain: This follows a suspend, or an update of the driver or the kernel with no reboot.
    fix:
      - test: os == 'windows'
        say: Reboot. If it remains, update the NVIDIA driver.
      - Reboot, or stop the GPU's users and reload the `nvidia_uvm` module. If `nvidia-smi` still fails, reinstall the
        driver.
    no_repro: needs a broken driver
  - id: building-without-gpu
    title: an extension's build asked the GPU which architecture to compile for
    clues:
      - test: building
        say: the traceback comes from choosing an extension's architectures
        weight: 6
      - test: not building
        say: nothing is being built
        weight: -3
    explain: With no list of architectures, torch compiles for the cards that it can see.
    fix: Set `TORCH_CUDA_ARCH_LIST` to the capabilities of the cards that will run it, such as `"8.0;8.6"`. The build
      then needs no GPU.
    no_repro: needs the CUDA toolkit on a machine with no GPU
questions:
  - ask: What does `nvidia-smi` show, in the place where the program runs?
    test: not on_amd
    answers:
      no-gpu-or-driver: it is not found, or lists no card
      hidden-by-environment: the card, as it should
      container-without-gpu: it works on the host, but not in the container
      driver-not-responding: an error, or the card although torch worked until a suspend or an update
examples:
  match:
    - paste: "RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU"
      cause: no-gpu-or-driver
    - paste: |
        CUDA_VISIBLE_DEVICES=3 python fit.py
        RuntimeError: No CUDA GPUs are available
      cause: hidden-by-environment
    - paste: |
        Traceback (most recent call last):
          File "/env/torch/utils/cpp_extension.py", line 1407, in _get_cuda_arch_flags
            capability = torch.cuda.get_device_capability()
        RuntimeError: No CUDA GPUs are available
      cause: building-without-gpu
    - paste: "RuntimeError: cuda runtime error (999) : unknown error at /pytorch/aten/src/THC/THCGeneral.cpp:47"
      cause: driver-not-responding
    - "RuntimeError: cuda runtime error (38) : no CUDA-capable device is detected at THCGeneral.cpp:51"
    - "ValueError: ProcessGroupNCCL is only supported with GPUs, no GPUs found!"
    - "THCudaCheck FAIL file=/pytorch/aten/src/THC/THCGeneral.cpp line=87 error=30 : unknown error"
    - |
      Traceback (most recent call last):
        File "/env/torch/cuda/__init__.py", line 161, in _lazy_init
          torch._C._cuda_init()
      RuntimeError: cuda runtime error (30) : unknown error at /pytorch/aten/src/THC/THCGeneral.cpp:844
  reject:
    - "AssertionError: Torch not compiled with CUDA enabled"
    - "RuntimeError: CUDA error: all CUDA-capable devices are busy or unavailable"
    - "RuntimeError: The NVIDIA driver on your system is too old (found version 10020)."
    - "RuntimeError: CUDA error: unknown error"
    - "E tensorflow/cuda_driver.cc:271] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected"
    - "_catboost.CatBoostError: cuda_base.h:281: CUDA error 100: no CUDA-capable device is detected"
references:
  - https://pytorch.org/get-started/locally/
