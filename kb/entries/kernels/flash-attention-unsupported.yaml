format: 1
id: flash-attention-unsupported
title: no fused attention kernel supports this GPU or these inputs
summary:
  - "the attention kernel needs a newer GPU than this one, of compute capability {major}.{minor}"
messages:
  - "FlashAttention only supports Ampere GPUs"
  - "FlashAttention only supports Turing GPUs"
  - "FlashAttention only support fp16"
  - "FlashAttention only supports fp16"
  - "FlashAttention {_:name} only supports head dimension"
  - "FlashAttention backward for head dim > {_:int} requires A100"
  - "This flash attention build does not support"
  - "No available kernel. Aborting execution"
  - "cutlassF: no kernel found to launch"
  - "cutlassB: no kernel found to launch"
  - "No viable backend for scaled_dot_product_attention was found"
  - "No operator found for `memory_efficient_attention_forward`"
  - "No operator found for `memory_efficient_attention_backward`"
  - "Operator `memory_efficient_attention` does not support inputs"
  - "No operator found for this attention"
  - {wording: "Expected is_sm80 to be true, but got false", needs: no-rival}
  - {wording: "Expected is_sm80 || is_sm90 to be true, but got false", needs: no-rival}
  - {wording: "Expected is_sm90 || is_sm8x || is_sm75 to be true, but got false", needs: no-rival}
  - {wording: "Expected q_dtype == torch::kFloat16", needs: no-rival}
signs:
  not_built:
    - text: "xFormers wasn.t buil[dt] with CUDA|xFormers can.t load C\\+\\+"
  # xFormers lists every kernel's objections, and most concern kernels that would never have been chosen.
  xformers:
    - message: memory.efficient.attention|for this attention
  old_gpu:
    - text: 'has capability \((?P<major>\d), (?P<minor>\d)\) \(too old'
      test: major < 8
    - message: 'supports (Ampere|Turing)|is_sm[89]|no kernel found to launch'
    - text: 'requires a GPU with compute capability|bf16 is only supported on A100|only supports (gpu architectures
        in|sm\d)'
  new_gpu:
    - text: '\(too new\)'
  on_cpu:
    - text: 'device=(cpu|mps) \(supported'
  in_sdpa:
    - message: No available kernel|No viable backend
causes:
  - id: gpu-not-supported
    title: the kernel does not run on this GPU
    clues:
      - test: old_gpu and not (not_built or on_cpu or new_gpu)
        say: the kernel asks for a newer GPU
        weight: 5
    explain: FlashAttention 2, and bfloat16 in fused attention, need compute capability 8.0 (Ampere) or later. A V100,
      a T4 and the RTX 20 series are older, and reinstalling does not change that.
    fix:
      - message: no kernel found to launch
        say: This is usually bfloat16 on a GPU before Ampere. Update torch, or load the model in `torch.float16`; its
          range is narrower, so watch for NaN.
      - text: bf16 is only supported on A100
        say: Run the model in `torch.float16`, which xFormers supports on this GPU. Its range is narrower, so watch for
          NaN, and use float32 if it appears.
      - Use torch's `scaled_dot_product_attention` with no backend forced, which falls back to a kernel that this GPU
        has. In Transformers that is `attn_implementation="sdpa"`. Use float16 in place of bfloat16.
    no_repro: It needs an older GPU.
  - id: wrong-dtype
    title: the inputs are not float16 or bfloat16
    clues:
      - message: only supports? fp16|kFloat16
        say: the kernel refuses the dtype
        weight: 5
      - test: in_sdpa
        text: 'to all be of dtype\W+Half, BFloat16\W+Got Query dtype\W+float'
        say: torch's warning says that the inputs are float32
        weight: 4
    explain: FlashAttention has no float32 kernel. The model was loaded in float32, or a layer that was kept in float32,
      such as a norm in quantized fine-tuning, promotes the queries and keys.
    fix: Load the model in `torch.bfloat16` or `torch.float16`, or run it under `torch.autocast`. If you need float32,
      use `scaled_dot_product_attention` with no backend forced.
    no_repro: It needs a CUDA kernel.
  - id: backend-forced
    title: the code allows only a kernel that cannot take these inputs
    clues:
      - test: in_sdpa
        say: this happens only when the math fallback is turned off
        weight: 4
    explain: "`sdpa_kernel`, `sdp_kernel` or `enable_math_sdp(False)` has ruled out the fallback. The warnings above the
      error say why each kernel was refused: often a mask, float32, an older GPU or a build without FlashAttention."
    fix: Remove that restriction, or add `SDPBackend.EFFICIENT_ATTENTION` and `SDPBackend.MATH` to it. The math kernel
      needs more memory for long sequences.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F
        from torch.nn.attention import SDPBackend, sdpa_kernel

        q = torch.randn(8, 16)
      broken: |
        with sdpa_kernel([SDPBackend.FLASH_ATTENTION]):
            F.scaled_dot_product_attention(q, q, q)
      fixed: |
        with sdpa_kernel([SDPBackend.FLASH_ATTENTION, SDPBackend.MATH]):
            F.scaled_dot_product_attention(q, q, q)
  - id: build-does-not-fit
    title: the installed xFormers was not built for this torch or this GPU
    clues:
      - test: (not_built or new_gpu) and not on_cpu
        say: xFormers says that its kernels are missing, or that the GPU is too new for them
        weight: 6
    explain: An xFormers wheel holds kernels for one torch release, one CUDA version and the GPUs of its time.
    fix: Run `python -m xformers.info`, and install the build made for your torch, CUDA and GPU. Or uninstall xFormers,
      since most libraries then use torch's own attention.
    no_repro: It needs xFormers.
  - id: inputs-not-on-gpu
    title: the inputs are not on a CUDA device
    clues:
      - test: on_cpu
        say: xFormers lists the device as a reason
        weight: 6
    explain: xFormers has only GPU kernels.
    fix: Move the model and its inputs to the GPU. With no GPU, turn xFormers off or uninstall it.
    no_repro: It needs xFormers.
  - id: unsupported-inputs
    title: the kernel does not cover this head size, mask or option
    clues:
      - message: head dim|build does not support
        say: the message names a size or an option
        weight: 6
      - test: xformers
        say: xFormers lists each kernel's objection under the message
    explain: A fused kernel is compiled for certain head sizes, masks and options.
    fix: Use another attention implementation for this model, such as `scaled_dot_product_attention` with no backend
      forced. It may be slower and need more memory.
    no_repro: It needs a CUDA kernel.
questions:
  - ask: Which reasons are printed beside the error?
    answers:
      gpu-not-supported: the GPU's capability
      wrong-dtype: the dtype
      build-does-not-fit: that xFormers was not built with CUDA
      unsupported-inputs: the head size or the mask
examples:
  match:
    - paste: "RuntimeError: FlashAttention only supports Ampere GPUs or newer."
      cause: gpu-not-supported
    - paste: "RuntimeError: FlashAttention only support fp16 and bf16 data type"
      cause: wrong-dtype
    - paste: "RuntimeError: No available kernel.  Aborting execution."
      cause: backend-forced
    - paste: "RuntimeError: FlashAttention forward only supports head dimension at most 256"
      cause: unsupported-inputs
    - paste: |
        NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:
             query       : shape=(2, 1024, 8, 40) (torch.float16)
        `cutlassF` is not supported because:
            xFormers wasn't build with CUDA support
      cause: build-does-not-fit
    - paste: |
        NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:
        `cutlassF` is not supported because:
            device=cpu (supported: {'cuda'})
      cause: inputs-not-on-gpu
    - paste: "RuntimeError: cutlassF: no kernel found to launch!"
      cause: gpu-not-supported
    - paste: |
        NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:
        `flshattF` is not supported because:
            requires device with capability > (8, 0) but your GPU has capability (7, 5) (too old)
      cause: gpu-not-supported
  reject:
    - "UserWarning: 1Torch was not compiled with flash attention."
    - "ModuleNotFoundError: No module named 'flash_attn'"
references:
  - https://pytorch.org/docs/stable/generated/torch.nn.functional.scaled_dot_product_attention.html
