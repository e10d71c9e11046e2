format: 1
id: value-overflow
title: a number is too large for the dtype that it is put into
summary:
  - test: half
    say: a number is outside float16's range, which ends at 65504
  - "a number does not fit in {held}"
messages:
  - "value cannot be converted to type {held:dtype} without overflow"
  - "value cannot be converted to type {_:text} without overflow"
  - wording: "Overflow when unpacking long"
    type: '^(Error)?$|(Runtime|Value)Error|Exception|torch|c10'
signs:
  half:
    - message: 'type \S*Half'
  whole:
    - message: 'type (u?int|long|signed|unsigned|short|char)|unpacking long'
causes:
  - id: mask-constant
    title: a large constant, such as a mask's `-1e9`, meets a lower-precision tensor
    clues:
      - test: half
        say: the tensor is float16
        weight: 3
      - line: 'masked_fill|finfo'
        test: not whole
        say: the failing line fills in a mask
        weight: 3
      - test: whole
        say: the dtype is an integer
        weight: -5
    explain: The constant was chosen for a wider dtype. Under autocast, scores are float16 or bfloat16 even when the
      model is float32.
    fix: Take the constant from the tensor that is filled, as in
      `scores.masked_fill(mask, torch.finfo(scores.dtype).min)`. `-inf` also fits, but makes a wholly masked row NaN.
    repro:
      setup: |
        import torch

        scores, mask = torch.randn(2, 4).half(), torch.rand(2, 4) > 0.5
      broken: |
        scores.masked_fill(mask, -1e9)
      fixed: |
        scores.masked_fill(mask, torch.finfo(scores.dtype).min)
  - id: integer-range
    title: the value is infinite, NaN or too large for an integer tensor
    clues:
      - test: whole
        say: the dtype is an integer
        weight: 3
      - message: 'type \S*(Half|float|double)'
        say: the dtype is a float
        weight: -5
    explain: Integers have no infinity or NaN, uint8 holds only 0 to 255, and sizes, seeds and ids must fit in 64 bits.
    fix:
      - message: 'unpacking long'
        say: Print the integers that the failing call gets. Mend a size that was miscalculated, reduce a seed or a hash
          with `% 2**63`, or number large ids from 0.
      - Convert the tensor first, with `.float()` for infinity or NaN, or `.long()` for a value such as -100. If it must
        keep its dtype, take the bound from `torch.iinfo(x.dtype)`.
    repro:
      setup: |
        import torch

        keep = torch.tensor([1, 1, 0])
      broken: |
        keep.masked_fill(keep == 0, float("-inf"))
      fixed: |
        keep.float().masked_fill(keep == 0, float("-inf"))
  - id: runaway-scalar
    title: a Python number, such as a step size, has grown past float32 or become complex
    clues:
      - trace: [torch/optim/, addcdiv_]
        say: it happens in the optimizer's step
        weight: 4
      - message: 'overflow: \(\S+,'
        say: the value is a complex number
        weight: 4
      - test: whole
        say: the dtype is an integer
        weight: -5
    explain: Python's floats go far beyond float32's, and a negative number to a fractional power is complex. Polynomial
      decay gives one when training runs past its last step.
    fix: Print the learning rate, or the scalar on the failing line, at each step. Make the schedule as long as the run,
      or bound it, as in `max(0, 1 - step / total) ** 0.9`.
    repro:
      setup: |
        import torch

        w, grad, step, total = torch.ones(3), torch.ones(3), 101, 100
      broken: |
        w.addcdiv_(grad, grad, value=-(1 - step / total) ** 0.9)
      fixed: |
        w.addcdiv_(grad, grad, value=-max(0, 1 - step / total) ** 0.9)
questions:
  - ask: Where does the number on the failing line come from?
    answers:
      mask-constant: it is a constant, put into a float tensor
      integer-range: it is put into an integer tensor
      runaway-scalar: it is worked out during training
examples:
  match:
    - paste: "RuntimeError: value cannot be converted to type at::Half without overflow: -1e+09"
      cause: mask-constant
    - paste: "RuntimeError: value cannot be converted to type int64_t without overflow: inf"
      cause: integer-range
    - paste: "RuntimeError: value cannot be converted to type float without overflow: (4.1e-07,-1.3e-07)"
      cause: runaway-scalar
    - paste: "RuntimeError: Overflow when unpacking long"
      cause: integer-range
  reject:
    - "OverflowError: Python int too large to convert to C long"
    - "TypeError: value cannot be converted to type 'Decimal'"
    - "OverflowError: overflow when unpacking long integer"
