format: 1
id: illegal-memory-access
title: a GPU kernel touched memory that is not its own, and the error surfaced later, often at an unrelated line
needs: no-rival
messages:
  # CUDA's own words, which every GPU program passes on.
  - wording: "an illegal memory access was encountered"
    needs: torch-in-paste
    test: not other_runtime
  - "CUDA error: an illegal memory access"
  - "HIP error: an illegal memory access"
  - "cuda runtime error ({_:int}) : an illegal memory access"
  - "failed to synchronize: an illegal memory access"
  - "failed to synchronize: cudaErrorIllegalAddress"
  - "THCudaCheck FAIL file={_:text} an illegal memory access"
  - "Triton Error [CUDA]: an illegal memory access"
  - wording: "Memory access fault by GPU node"
    needs: torch-in-paste
  - wording: "HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION"
    needs: torch-in-paste
  - wording: "HSA_STATUS_ERROR_MEMORY_FAULT"
    needs: torch-in-paste
  - wording: "CUDA driver error: an illegal memory access"
  - wording: "cuda runtime error"
    message: cuda runtime error ?\((77|700)\)\W*$
    type: ^RuntimeError$
signs:
  serving:
    - text: '\b(vllm|sglang)\b'
  on_amd:
    - message: '\bHIP error|by GPU node|HSA_STATUS'
  other_runtime:
    - message: 'Error Code \d+: Cuda'  # TensorRT
    - type: '(Jax|Xla)RuntimeError'
causes:
  - id: custom-kernel
    title: a kernel from outside PyTorch has a bug, or got an input that it does not check
    clues:
      - test: serving
        say: the server runs many kernels of its own
        weight: 2
      - trace: [triton/, flash_attn, flashinfer, xformers, bitsandbytes, apex/, cupy, mmcv/ops, _custom_ops, _cuda.forward,
          _cuda.backward, ext_module]
        say: the traceback passes through an extension's kernels
        weight: 2
    explain: Extensions often assume contiguous tensors of one dtype, valid indices and certain sizes, and run past
      the end when that does not hold.
    fix:
      - test: serving and not on_amd
        say: Rerun with `CUDA_LAUNCH_BLOCKING=1` and CUDA graphs off to find the kernel. Then try a newer release or
          another attention or quantization backend, and report the request that triggers it.
      - test: on_amd
        say: Rerun with `AMD_SERIALIZE_KERNEL=3` to find the kernel. Check the dtype, contiguity and index range of its
          inputs, and that it was built for this torch and GPU.
      - Run under `compute-sanitizer` to find the kernel. Check the dtype, contiguity and index range of its inputs,
        and rebuild the extension for the installed torch.
    no_repro: needs a faulty CUDA extension
  - id: wrong-device
    title: a kernel was given a tensor that is on another device
    clues:
      - text: '(to|device)\(\W?cuda:[1-9]|\.cuda\([1-9]\)|device\s*=\s*\Wcuda:[1-9]'
        say: the paste uses a GPU other than the first
        weight: 2
      - test: torch_version == (1, 5)
        say: torch 1.5 did not check that a Linear layer and its input were on one device
        weight: 2
    explain: Extensions, and old versions of torch, launch on the current GPU without checking where each tensor is.
    fix: Call `torch.cuda.set_device(device)` before building the model, or choose the card with
      `CUDA_VISIBLE_DEVICES`. Check that every input and layer of the failing call is on that device.
    no_repro: the operators of current torch check their devices
  - id: index-overflow
    title: a tensor is too large for a kernel's 32-bit indices
    clues:
      - text: '(large|huge|big) (tensor|input|batch)|2\s*(\*\*|\^)\s*3[12]\b|int32 overflow'
        say: the paste speaks of very large tensors
        weight: 2
    explain: Some kernels count elements in 32 bits, which overflows at about 2.1 billion.
    fix: Split the batch so that no input or output has `2**31` elements. Upgrade torch and the extension, and report
      it if it remains.
    no_repro: needs a kernel with that bug
questions:
  - ask: Restart with `CUDA_LAUNCH_BLOCKING=1`, so that the traceback shows the true line. When does it fail?
    answers:
      custom-kernel: always inside an extension or a Triton kernel
      wrong-device: only off `cuda:0`, or with a tensor left on the CPU
      index-overflow: only above a certain batch or input size
examples:
  match:
    - "torch.AcceleratorError: CUDA error: an illegal memory access was encountered"
    - "RuntimeError: cuda runtime error (700) : an illegal memory access was encountered at THCCachingHostAllocator.cpp:278"
    - paste: |
        model.to("cuda:2")
        RuntimeError: Triton Error [CUDA]: an illegal memory access was encountered
      cause: wrong-device
    - "With torch on ROCm:\nMemory access fault by GPU node-1 (Agent handle: 0x55d0) on address 0x7f00."
    - "With torch on ROCm:\nQueue 0x7f00 aborting with error : HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION: The agent"
    - "RuntimeError: cuda runtime error (77)"
  reject:
    - "CUDA_ERROR_ILLEGAL_ADDRESS: an illegal memory access was encountered"
    - "RuntimeError: CUDA error: unspecified launch failure"
    - "pycuda._driver.LogicError: cuMemcpyDtoH failed: an illegal memory access was encountered"
    - "From a PyTorch model:\n[TRT] [E] Error Code 1: Cuda Runtime (an illegal memory access was encountered)"
references:
  - https://pytorch.org/docs/stable/notes/cuda.html
