format: 1
id: pad-dimensions
title: the padding does not fit the input's number of dimensions
messages:
  - "Padding size {_:int} is not supported for {_:int}D input tensor"
  - "padding with non-constant padding are supported for now"
  - "3D tensors expect 2 values for padding"
  - "4D tensors expect 4 values for padding"
  - "5D tensors expect 6 values for padding"
  - "Padding length should be less than or equal to two times the input dimension"
  - wording: "Padding length too large"
    needs: torch-in-paste
    type: '^(Error)?$|(Runtime|Assertion)Error|Exception|torch|c10'
  - wording: "Padding length must be divisible by 2"
    type: '^(Error)?$|(Runtime|Assertion)Error|Exception|torch|c10'
  - "Length of pad should be no more than twice the number of dimensions"
signs:
  count:
    - message: Padding length|Length of pad
causes:
  - id: mode-needs-channels
    title: this mode pads only the spatial dimensions of a batch
    clues:
      - test: not count
        say: the mode is not `constant`
        weight: 4
      - test: count
        say: the message is about the length of `pad`
        weight: -3
    explain: "`reflect`, `replicate` and `circular` leave the first one or two dimensions alone, and need a pair of
      values for each of the others."
    fix: Add a leading dimension and remove it afterwards, as in `F.pad(x[None], pad, mode=mode)[0]`. If the input has
      too many, flatten the leading ones, or add `0, 0` for each that stays as it is.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F

        image = torch.rand(6, 6)
      broken: |
        F.pad(image, (1, 1, 1, 1), mode="reflect")
      fixed: |
        F.pad(image[None], (1, 1, 1, 1), mode="reflect")[0]
  - id: wrong-count
    title: "`pad` does not hold one pair for each padded dimension"
    clues:
      - test: count
        say: the message is about the length of `pad`
        weight: 4
      - test: not count
        say: the mode is not `constant`
        weight: -3
    explain: "`pad` is a flat list of pairs that starts from the last dimension: `(left, right, top, bottom)`."
    fix: Give two values for each dimension to pad, and check that the input has that many dimensions.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F

        tokens = torch.ones(5)
      broken: |
        F.pad(tokens, (0, 0, 0, 3))
      fixed: |
        F.pad(tokens, (0, 3))
examples:
  match:
    - paste: "NotImplementedError: Only 2D, 3D, 4D, 5D padding with non-constant padding are supported for now"
      cause: mode-needs-channels
    - "AssertionError: 4D tensors expect 4 values for padding"
    - paste: "AssertionError: Padding length must be divisible by 2"
      cause: wrong-count
  reject:
    - "ValueError: Padding length must be divisible by 2"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.pad.html
