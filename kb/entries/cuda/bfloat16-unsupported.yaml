format: 1
id: bfloat16-unsupported
title: bfloat16 was asked for on a device that does not support it
messages:
  - "Current CUDA Device does not support bfloat16"
  - "Your setup doesn't support bf16"
  - "bf16 mixed precision requires PyTorch >= 1.10 and a supported device"
signs:
  newer_card:
    - text: '\b([AH]100|H200|A10G?|L40?S?|RTX ?[345]0[5-9]0)\b'
causes:
  - id: card-before-ampere
    title: the card is older than Ampere
    clues:
      - message: 'CUDA Device'
        say: the GPU was found, and lacks bfloat16
        weight: 4
      - text: '\b(T4|V100|P100|P40|RTX ?20[678]0|GTX ?1[06][5-8]0)\b'
        test: not newer_card
        say: the paste names such a card
        weight: 3
    explain: bfloat16 arithmetic came with compute capability 8.0. The T4, the V100 and RTX 20 cards do not have it.
    fix:
      - message: 'Your setup'
        say: Set `bf16=False` and `fp16=True`. If the loss becomes NaN, turn both off, which takes more memory.
      - Use `torch.float16`, with a `GradScaler` for training. A model trained in bfloat16 can overflow in it, and then
        needs float32.
    no_repro: It needs an older GPU.
  - id: no-gpu-in-use
    title: torch sees no GPU at all
    clues:
      - message: 'CUDA Device'
        say: the GPU was found
        weight: -3
    explain: Trainers give the same message on a CPU build of torch, or when the driver does not work.
    fix: Make `torch.cuda.is_available()` true. To train on the CPU, set `use_cpu=True` or `bf16=False`.
    no_repro: It needs another library.
questions:
  - ask: What does `torch.cuda.get_device_capability()` give?
    answers:
      card-before-ampere: less than `(8, 0)`
      no-gpu-in-use: an error
examples:
  match:
    - paste: "RuntimeError: Current CUDA Device does not support bfloat16. Please switch dtype to float16."
      cause: card-before-ampere
    - "ValueError: Your setup doesn't support bf16/gpu."
  reject:
    - "TypeError: Got unsupported ScalarType BFloat16"
references:
  - https://pytorch.org/docs/stable/amp.html
