format: 1
id: negative-step-slice
title: a tensor was sliced with a negative step
messages:
  - wording: "step must be greater than zero"
    type: '^ValueError$'
    test: reverses
  - wording: "step must be greater than zero"
    type: '^ValueError$'
    needs: torch-in-paste
    test: not reverses and not own_check
  - wording: "negative step not yet supported"
    needs: no-rival
    type: '^(Error)?$|(Runtime|Value)Error|Exception|torch|c10'
  - wording: "slice step has to be greater than 0"
    needs: torch-in-paste
signs:
  reverses:
    - line: ':\s*-\d+\s*[\],]'
  # torch raises this from C++, so a `raise` in the last frame is another function's check.
  own_check:
    - innermost: ': raise ValueError'
causes:
  - id: reversed-slice
    title: "`[::-1]` works on arrays and lists, but not on tensors"
    clues:
      - test: reverses
        say: the failing line has a negative step
        weight: 3
    explain: A tensor cannot be a backwards view of its memory. Code written for NumPy fails here once it is
      given a tensor.
    fix: Use `x.flip(dim)`, which makes a copy, so `image[..., ::-1]` becomes `image.flip(-1)`. If a library does the
      slicing, pass it a NumPy array. A computed step that comes out as 0 gives the same error.
    repro:
      setup: |
        import torch

        image = torch.rand(8, 8, 3)
      broken: |
        image[..., ::-1]
      fixed: |
        image.flip(-1)
examples:
  match:
    - |
      Traceback (most recent call last):
        File "show.py", line 7, in <module>
          rgb = frame[:, :, ::-1]
      ValueError: step must be greater than zero
    - "Reversing a torch tensor gives ValueError: step must be greater than zero"
    - "ValueError: negative step not yet supported"
  reject:
    - "ValueError: slice step cannot be zero"
    - "ValueError: At least one stride in the given numpy array is negative"
    - |
      import torch
      Traceback (most recent call last):
        File "windows.py", line 4, in slide
          raise ValueError(BAD_STEP)
      ValueError: step must be greater than zero
references:
  - https://docs.pytorch.org/docs/stable/tensors.html
