format: 1
id: gpu-check-failed
title: a program that needs a GPU found that torch cannot use one
# An error of torch's own, where a paste has one, says more.
role: follow-on
messages:
  - "Torch is not able to use GPU"
  # Lightning raises this before it calls on CUDA, so no error of torch's comes with it.
  - wording: "No supported gpu backend found"
    role: error
    message: '(?-i)gpu ?backend'
  - wording: "No supported gpu backend found"
    role: error
    needs: torch-in-paste
  - wording: "can not run on your system since the accelerator is not available"
    message: '(CUDA|GPU)Accelerator'
  - wording: "But your machine only has"
    message: 'You requested gpu.*only has\W+\[\]'
  - wording: "CUDA unavailable, invalid device"
    needs: no-rival
  - wording: "requested. Use 'device=cpu' or pass valid CUDA device(s)"
    test: not has_gpu
  - "requested, use '--device cpu' or pass valid CUDA device(s)"
  - "No GPU found. A GPU is needed for quantization"
  - "torch.cuda.is_available() should be True but is False"
  - "Cannot access accelerator device when none is available"
signs:
  has_gpu:
    - text: 'is_available\(\): True'
  not_nvidia:
    - test: os == 'macos'
    - text: '\b(radeon|RX ?\d{3,4}|macbook|intel (arc|iris|uhd))\b'
      test: not nvidia_card
  # Many laptops have both an integrated GPU and an NVIDIA one.
  nvidia_card:
    - text: '\b(geforce|quadro|[rg]tx ?A?\d{3,4})\b|NVIDIA-SMI \d'
causes:
  - id: cpu-build
    title: a CPU build of torch is installed
    clues:
      - text: '\d\+cpu\b|\bcpuonly\b'
        test: not not_nvidia
        say: the paste lists a CPU build
        weight: 4
    explain: CUDA support is part of the torch package, and installing the CUDA toolkit does not add it.
    fix: In the environment that the program uses, uninstall torch and torchvision, and run the CUDA command from the
      selector on pytorch.org.
    no_repro: The check is another library's.
  - id: gpu-not-reachable
    title: the driver is missing or too old, or the GPU is hidden from the process
    clues:
      - text: 'driver on your system is too old|Found no NVIDIA driver|CUDA initialization: '
        say: torch warned that it could not start CUDA
        weight: 4
    explain: The program reports only that `torch.cuda.is_available()` is false, and not why.
    fix: Run `python -c "import torch; torch.cuda.init()"` with the program's Python, which gives the reason. Check
      `nvidia-smi`, `CUDA_VISIBLE_DEVICES`, and that the container or notebook was given a GPU.
    no_repro: The check is another library's.
  - id: no-nvidia-gpu
    title: the machine has no NVIDIA card
    clues:
      - test: not_nvidia
        say: the paste points to another maker's GPU
        weight: 3
    explain: CUDA builds use only NVIDIA's cards. Skipping the check runs the program on the CPU, far more slowly.
    fix: Follow the program's instructions for your GPU (ROCm for AMD, MPS for a Mac, XPU for Intel), or choose its CPU
      option.
    no_repro: The check is another library's.
questions:
  - ask: Does `nvidia-smi` list a card, and what is `torch.version.cuda` in the program's environment?
    answers:
      cpu-build: it lists one, and the version is `None`
      gpu-not-reachable: there is a version, and the machine has an NVIDIA card
      no-nvidia-gpu: the machine has no NVIDIA card
examples:
  match:
    - paste: "On a Radeon card:\nRuntimeError: Torch is not able to use GPU; add --skip-torch-cuda-test to
        COMMANDLINE_ARGS variable to disable this check"
      cause: no-nvidia-gpu
    - paste: "torch 2.3.1+cpu\nMisconfigurationException: No supported gpu backend found!"
      cause: cpu-build
    - "MisconfigurationException: You requested GPUs: [0]\n But your machine only has: []"
    - "AssertionError: CUDA unavailable, invalid device 0 requested"
    - "Error in call to target 'pytorch_lightning.trainer.trainer.Trainer':\nMisconfigurationException('No supported gpu
      backend found!')"
    - |
      Traceback (most recent call last):
        File "/env/site-packages/lightning/pytorch/trainer/connectors/accelerator_connector.py", line 20, in _choose_gpu_accelerator_backend
          raise MisconfigurationException("No supported gpu backend found!")
      lightning.fabric.utilities.exceptions.MisconfigurationException: No supported gpu backend found!
    - "Earlier I had an ImportError: bad plugin, which I mended. Now:\nMisconfigurationException: No supported gpu
      backend found!"
    - paste: "Radeon Graphics and a GeForce RTX 3070, torch 2.3.0+cpu\nRuntimeError: Torch is not able to use GPU"
      cause: cpu-build
  reject:
    - "MisconfigurationException: You requested gpu: [0, 1]\n But your machine only has: [0]"
    - "AssertionError: Torch not compiled with CUDA enabled"
    - "RuntimeError: No supported GPU backend found (tried Vulkan, Metal, DX12)"
references:
  - https://pytorch.org/get-started/locally/
