format: 1
id: torch-without-cuda
title: the code asks for CUDA, and the installed torch was built without it
messages:
  - "Torch not compiled with CUDA enabled"
  - "PyTorch was compiled without CUDA support"
  - "PyTorch is not linked with support for cuda devices"
  - "without ATen_cuda library"
  - "Device type CUDA is not supported for torch.Generator"
  - "torch.cuda.Stream requires CUDA support"
  - "type torch.cuda.{_:name} not available"
  - wording: "torch.cuda.{_:name} is not enabled"
    message: 'torch\.cuda\.(sparse\.)?\w+Tensor is not enabled'
  # Other `_cuda_` names can be missing from a CUDA build too, when it is of another release.
  - wording: "torch._C' has no attribute '_cuda_{_:name}'"
    message: '_cuda_(setDevice|getDevice|getDeviceCount|init|emptyCache|resetPeakMemoryStats|synchronize)\b'
  - "has no attribute '_cuda_setDevice'"
  - wording: "Tried to instantiate dummy base class"
    message: 'base class _?(Cuda\w*|Event|Stream)\b'
    test: not other_accelerator
  - "Pinned memory requires CUDA"
signs:
  on_mac:
    - test: os == 'macos'
    - text: '\b(macbook|mac ?os|apple silicon|mac (mini|studio)|M[1-5] (mac|pro|max|chip)|on (a|my) mac)\b'
      test: not nvidia_card and not on_windows
  on_windows:
    - test: os == 'windows'
  nvidia_card:
    - text: '\b(geforce|quadro|[rg]tx ?A?\d{3,4}|tesla [kptv]\d+|[ahv]100|jetson)\b|NVIDIA-SMI \d'
  cpu_build:
    - text: '\d\+cpu\b|\bcpuonly\b|\bpy\d[\d.]*_cpu'
  other_accelerator:
    - trace: [torch/xpu/, torch/mps/, torch.xpu, torch_npu]
  from_cpp:
    - message: 'ATen_cuda|not linked with'
      text: '\blibtorch\b|c10::Error|CMakeLists'
  says_no_gpu:
    - text: '\bI (have no|(do ?n.?t|do not) have( an?| any)?) (nvidia |cuda )?(gpu|graphics card)\b'
causes:
  - id: cpu-build-installed
    title: the machine has an NVIDIA card, but a CPU build of torch is installed
    clues:
      - test: nvidia_card and not says_no_gpu
        say: the paste names an NVIDIA card
        weight: 3
      - test: cpu_build and not on_mac
        say: the paste lists a CPU build
      - test: os == 'windows'
        say: on Windows, a plain `pip install torch` gives the CPU build
      - test: on_mac
        say: there is no CUDA build for macOS
        weight: -5
    explain: CUDA support is part of the torch package, so installing the CUDA toolkit or a driver does not add it.
      Installing another package can also replace a CUDA build with a CPU one.
    fix:
      - text: '\bjetson\b'
        say: Install NVIDIA's build of torch for your JetPack release, in place of this one.
      - text: '\bcpuonly\b'
        say: Remove conda's `cpuonly` package, which holds torch to its CPU build, along with torch and torchvision. Then
          run the CUDA command from the selector on pytorch.org. `torch.version.cuda` should no longer be `None`.
      - Uninstall torch, torchvision and torchaudio first, or pip will keep them. Then run the CUDA command from the
        selector on pytorch.org, with the Python that runs the program. `torch.version.cuda` should no longer be `None`.
    no_repro: It shows only with a CPU build of torch.
  - id: no-nvidia-gpu
    title: the machine has no NVIDIA card, and the code assumes one
    clues:
      - test: on_mac
        say: this is a Mac, and those have no CUDA
        weight: 5
      - text: '\b(no|without( an?| any)?|n.t have( an?| any)?) (nvidia |cuda )?(gpu|graphics card)\b|\bradeon\b'
        test: not nvidia_card and not on_mac
        say: the paste suggests that there is no NVIDIA card
        weight: 2
    explain: "`.cuda()`, `device=\"cuda\"`, `torch.cuda.set_device` and the `torch.cuda.FloatTensor` types all need CUDA,
      and none falls back to the CPU."
    fix:
      - test: on_mac
        say: Set `device = "mps" if torch.backends.mps.is_available() else "cpu"`, replace each `.cuda()` and `"cuda"`
          with `.to(device)` and `device`, and skip the calls to `torch.cuda`. No reinstall will add CUDA.
      - text: '\bradeon\b'
        say: For a supported AMD card, install the ROCm build, in which `"cuda"` means that card. Otherwise replace each
          `.cuda()` with `.to("cpu")`, and skip the calls to `torch.cuda`.
      - Use the program's CPU option if it has one. Otherwise set `device = "cuda" if torch.cuda.is_available() else
        "cpu"`, replace each `.cuda()` with `.to(device)`, and skip the calls to `torch.cuda`.
    no_repro: It shows only with a CPU build of torch.
  - id: cuda-library-not-linked
    title: a C++ program did not load LibTorch's CUDA library
    clues:
      - test: from_cpp
        say: the error comes from a program that links LibTorch
        weight: 6
      - test: not from_cpp
        say: nothing points to C++
        weight: -3
    explain: The CUDA half registers itself as it loads, and a linker drops a library whose symbols nothing uses.
    fix:
      - test: os == 'windows'
        say: Use the CUDA download of LibTorch, and link through CMake's `find_package(Torch)`, which passes the
          `/INCLUDE` option that keeps `torch_cuda.dll`.
      - Use the CUDA download of LibTorch, and link through CMake's `find_package(Torch)`. With GNU ld by hand, put
        `-Wl,--no-as-needed` before `-ltorch_cuda`.
    no_repro: It needs a C++ program.
questions:
  - ask: Does `nvidia-smi` list a card?
    answers:
      cpu-build-installed: it does
      no-nvidia-gpu: it is not found, and the machine has no NVIDIA card
examples:
  match:
    - paste: |
        My laptop has an RTX 4060.
        AssertionError: Torch not compiled with CUDA enabled
      cause: cpu-build-installed
    - paste: |
        Traceback (most recent call last):
          File "/Users/ana/env/site-packages/torch/cuda/__init__.py", line 404, in set_device
            torch._C._cuda_setDevice(device)
        AttributeError: module 'torch._C' has no attribute '_cuda_setDevice'
      cause: no-nvidia-gpu
    - paste: |
        terminate called after throwing an instance of 'c10::Error'
          what():  PyTorch is not linked with support for cuda devices
      cause: cuda-library-not-linked
    - "RuntimeError: Cannot initialize CUDA without ATen_cuda library. PyTorch splits its backend"
    - "TypeError: type torch.cuda.FloatTensor not available. Torch not compiled with CUDA enabled."
    - "TypeError: type torch.cuda.LongTensor not available"
    - "RuntimeError: torch.cuda.FloatTensor is not enabled."
    - "RuntimeError: Device type CUDA is not supported for torch.Generator() api."
    - "RuntimeError: PyTorch was compiled without CUDA support"
    - "RuntimeError: Tried to instantiate dummy base class Event"
    - "RuntimeError: pinned memory requires CUDA"
  reject:
    - "AssertionError: Torch not compiled with XPU enabled"
    - "RuntimeError: PyTorch is not linked with support for mps devices"
    - "RuntimeError: PyTorch is not linked with support for xla devices"
    - "RuntimeError: Device type MPS is not supported for torch.Generator() api."
    - "UserWarning: 1Torch was not compiled with flash attention."
    - "RuntimeError: Not compiled with CUDA support"
    - "RuntimeError: No CUDA GPUs are available"
    - "AttributeError: module 'torch._C' has no attribute '_cuda_getCurrentRawStream'"
references:
  - https://pytorch.org/get-started/locally/
