format: 1
id: no-kernel-image
title: the installed code was not compiled for this GPU
summary:
  - "the installed torch has no kernels for this GPU, which is sm_{capability}"
needs: no-rival
in_warnings: true
messages:
  - wording: "no kernel image is available"
    test: as_torch_reports
  - wording: "no kernel image is available"
    needs: torch-in-paste
  - wording: "invalid device function"
    test: as_torch_reports
  - wording: "invalid device function"
    needs: torch-in-paste
  - wording: "CUDA error: named symbol not found"
    type: RuntimeError|AcceleratorError
  - wording: "is not compatible with the current PyTorch installation"
    needs: nothing
  - wording: "PyTorch no longer supports this GPU because it is too old"
    needs: nothing
  - wording: "cuda capability supported by this version of PyTorch is"
    needs: nothing
  - wording: "The following list shows the CCs this version of PyTorch was built for"
    needs: nothing
  - wording: "hipErrorNoBinaryForGpu"
    needs: torch-in-paste
  - "this function is for sm{_:int}, but was built for"
  - wording: "but was built for"
    text: kernel \W?fmha\w+\W? is for sm\d+
signs:
  warned:
    - text: 'not compatible with the current PyTorch|no longer supports this GPU|supported by this version of PyTorch
        is|this version of PyTorch was built for'
  with_sm:
    - text: 'capability sm_(?P<sm>\d+) is not compatible'
  with_cc:
    - text: 'which is of (cuda|compute) capability (\(CC\) )?(?P<major>\d+)\.(?P<minor>\d)'
  blackwell:
    - test: capability >= 100
    - text: '\b(RTX ?50[5-9]0|G?B[23]00|GB10|Blackwell)\b'
      test: not (with_sm or with_cc)
  # Maxwell, Pascal and Volta, which the newest builds leave out.
  dropped:
    - test: capability in (50, 52, 60, 61, 70)
    - text: '\b(GTX ?(9[5-8]0|10[5-8]0)|[PV]100|Tesla [MP][46]0?)\b'
      test: not (with_sm or with_cc)
  too_old:
    - test: capability < 75
    - text: 'no longer supports this GPU'
  too_new:
    - test: capability >= 80
  symbol_missing:
    - message: named symbol
  on_amd:
    - message: '\bHIP error|hipError'
  in_extension:
    - trace: [_custom_ops, torch.ops., flash_attn, xformers, bitsandbytes, mmcv/ops, ext_module, sgl_kernel, _cuda.forward]
    - line: '\b_(C|ext|backend)\.\w+\(|_cuda\.\w+\('
    - text: 'CUDA kernel failed|error in \w+_cuda'
  # Every CUDA program prints these words. They count alone, or after the prefix of torch or an extension.
  as_torch_reports:
    - message: '^\W?(no kernel|invalid device)|^error (in \w+:|.* at line )'
    - message: '(CUDA|HIP)( \w+)? (error|failed|failure) ?[:('']|THCuda|Triton Error|from \w+GetDeviceCount'
    - type: '^RuntimeError$'
      message: '^\w+:? failed( on \w+ step| to \w+)?:'
let:
  capability: sm if with_sm else 10 * major + minor if with_cc else None
causes:
  - id: torch-lacks-architecture
    title: this build of torch does not cover the card
    clues:
      - test: warned
        say: torch itself warns that it was not built for this card
        weight: 6
      - test: blackwell
        say: Blackwell cards need a build for CUDA 12.8 or later
        weight: 2
      - test: dropped and not warned and torch_version >= (2, 8)
        say: the paste names a card that the newest builds leave out
        weight: 2
      - text: '\b(GT ?[67][1-5]0M?|GTX ?[67][5-8]0M?|K(20|40)[mc]?|9[12]0M)\b'
        say: the paste names an old card, which current builds may leave out
        weight: 2
      - test: on_amd
        say: the card is AMD's
        weight: -3
      - message: but was built for sm37
        say: the card fell back on torch's code for sm_37, so this build has nothing nearer to it
        weight: 4
    explain:
      - test: too_old
        say: The card is older than any architecture that this build has kernels for.
      - test: too_new
        say: The card is newer than the CUDA that this build was made with.
      - Each build has kernels for a fixed range of GPU generations. `torch.cuda.is_available()` is true even outside it.
    fix:
      - test: capability in (53, 62, 72, 87)
        say: This is a Jetson. Install NVIDIA's build of torch for your JetPack.
      - test: capability in (103, 110, 121)
        say: Uninstall torch and torchvision, and run
          `pip install torch torchvision --index-url https://download.pytorch.org/whl/cu130`. It needs driver 580 or later.
      - test: blackwell
        say: Uninstall torch and torchvision, and run
          `pip install torch torchvision --index-url https://download.pytorch.org/whl/cu130`. With a driver before 580, use
          `pip install torch==2.9.1 torchvision==0.24.1 --index-url https://download.pytorch.org/whl/cu128`.
      - test: dropped or capability in (75, 80, 86, 89, 90)
        say: Uninstall torch and torchvision, and run
          `pip install torch torchvision --index-url https://download.pytorch.org/whl/cu126`, which covers capabilities
          5.0 to 9.0 with driver 525 or later. Updating the system's CUDA toolkit does not change torch's kernels.
      - test: too_old
        say: Install a build for an older CUDA, or an older torch, whose `torch.cuda.get_arch_list()` covers the card.
          Failing that, build from source or use the CPU.
      - test: too_new
        say: Uninstall torch, and install a build for a newer CUDA from pytorch.org/get-started. Updating the system's
          CUDA toolkit does not change torch's kernels.
      - Compare `torch.cuda.get_device_capability()` with `torch.cuda.get_arch_list()`. A newer card needs a build for
        a newer CUDA, and an older card an older one.
    no_repro: needs a card that the build does not cover
  - id: extension-lacks-architecture
    title: an extension was compiled for other GPUs
    clues:
      - test: in_extension and not warned
        say: the failure is at an extension's kernel
        weight: 2
      - text: '\b(vllm|sglang)\b'
        say: the server has compiled kernels of its own
      - test: on_amd
        say: the card is AMD's
        weight: -3
      - message: this function is for sm\d+\W+but was built for sm[5-9]
        say: this is how an xformers that was compiled for an older card fails
        weight: 3
    explain: An extension is compiled for the cards on the machine that built it, or for a fixed list. Its failure can
      surface at the next torch call.
    fix:
      - message: this function is for sm
        say: Install the xformers wheel that goes with your torch, in place of one built for another card. Or turn
          xformers off, since torch has its own efficient attention. Discard what the run computed.
      - Delete its `build` folder and rebuild it with `TORCH_CUDA_ARCH_LIST` set to the card's capability (`8.6` for
        `(8, 6)`), after checking that it supports the card and has no `-gencode` flags of its own.
    no_repro: needs an extension built for another card
  - id: rocm-lacks-architecture
    title: this ROCm build does not cover the AMD card
    clues:
      - test: on_amd
        say: the error comes from HIP
        weight: 4
      - test: not on_amd
        say: the error comes from CUDA
        weight: -3
    explain: ROCm builds have kernels for certain `gfx` targets only. An integrated GPU that comes first in the list of
      devices fails in the same way.
    fix: Compare the target in `rocminfo` with `torch.cuda.get_arch_list()`. Hide an integrated GPU with
      `HIP_VISIBLE_DEVICES`, or install a build that lists the target. `HSA_OVERRIDE_GFX_VERSION` borrows a close
      relative's kernels, which is unsupported and can crash.
    no_repro: needs an AMD card that the build does not cover
  - id: one-kernel-left-out
    title: this one kernel was built only for other cards
    clues:
      - test: symbol_missing
        say: the library loaded, and one kernel was not found in it
        weight: 5
      - test: not symbol_missing
        say: the message is not about a missing symbol
        weight: -3
    explain: Kernels for 4-bit weights, bfloat16 and float8 are often compiled only for Ampere or later, or only for
      Hopper. The rest of the library still works.
    fix: Find the call with `CUDA_LAUNCH_BLOCKING=1`, and compare what it needs with
      `torch.cuda.get_device_capability()`. Choose another quantization or dtype, or a build of that library which
      covers the card.
    no_repro: needs a card that the kernel does not cover
questions:
  - ask: In a new process, does `torch.ones(1, device="cuda") + 1` work?
    answers:
      torch-lacks-architecture: no, it fails in the same way
      extension-lacks-architecture: "yes"
examples:
  match:
    - paste: |
        NVIDIA GeForce RTX 5070 with CUDA capability sm_120 is not compatible with the current PyTorch installation.
        RuntimeError: CUDA error: no kernel image is available for execution on the device
      cause: torch-lacks-architecture
    - paste: |
        UserWarning: Found GPU0 Tesla V100-SXM2-16GB which is of compute capability (CC) 7.0.
        The following list shows the CCs this version of PyTorch was built for and the hardware CCs it supports:
      cause: torch-lacks-architecture
    - "Found GPU0 Quadro K2000 which is of cuda capability 3.0. PyTorch no longer supports this GPU because it is too old."
    - paste: |
        Traceback (most recent call last):
          File "pool.py", line 12, in forward
            out = _C.pool_forward(x, boxes)
        RuntimeError: cuda runtime error (98) : invalid device function at pool_cuda.cu:88
      cause: extension-lacks-architecture
    - paste: "RuntimeError: HIP error: invalid device function"
      cause: rocm-lacks-architecture
    - paste: "FATAL: this function is for sm80, but was built for sm750"
      cause: extension-lacks-architecture
    - paste: "FATAL: kernel `fmha_cutlassF_f16_aligned_64x64_rf_sm80` is for sm80-sm100, but was built for sm37"
      cause: torch-lacks-architecture
    - paste: "RuntimeError: CUDA error: named symbol not found"
      cause: one-kernel-left-out
  reject:
    - "CUDA Error CUDA_ERROR_NOT_FOUND: named symbol not found while calling module_get_function"
    - "nvcc fatal   : Unsupported gpu architecture 'compute_89'"
    - "RuntimeError: CUDA error: invalid device ordinal"
    - "tensorflow.python.framework.errors_impl.InternalError: no kernel image is available for execution on the device"
    - "lightgbm.basic.LightGBMError: [CUDA] invalid device function cuda_data_partition.cu 211"
    - "[TRT] [E] Error Code 1: Cuda Runtime (no kernel image is available for execution on the device)"
references:
  - https://pytorch.org/get-started/locally/
  - https://pytorch.org/get-started/previous-versions/
