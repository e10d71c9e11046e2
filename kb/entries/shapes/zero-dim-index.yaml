format: 1
id: zero-dim-index
title: a tensor that holds one number, and has no dimensions, was used as a sequence
messages:
  - "invalid index of a 0-dim"
  - "iteration over a 0-d tensor"
  - wording: "len() of a 0-d tensor"
    needs: no-rival
  - "cannot be applied to a 0-dim tensor"
signs:
  indexed:
    - message: invalid index
  unpacked:
    - line: '^\s*\(?[\w.]+(\s*,\s*\*?[\w.]+)+\)?\s*=[^=]'
      message: iteration over
causes:
  - id: indexed-scalar
    title: a loss or a sum is read with `[0]`, as it was before torch 0.4
    clues:
      - line: '\.data(\.cpu\(\))?\[0\]'
        test: indexed
        say: the failing line has `.data[0]`
        weight: 5
      - line: '(loss|acc|prec|err)\w*\[0\]|\.(sum|mean|norm)\(\)\[0\]'
        test: indexed
        say: the failing line indexes a loss or a total
        weight: 3
      - test: not indexed
        say: nothing was indexed with a number
        weight: -3
    explain: Losses and full reductions once had the shape (1,). They now have no dimension to index.
    fix: Replace `.data[0]` or `[0]` with `.item()`. That gives a plain number with no gradient, so for a value that
      `backward` needs, just drop the `[0]`.
    repro:
      setup: |
        import torch

        loss = torch.nn.functional.mse_loss(torch.rand(4), torch.rand(4))
      broken: |
        print(loss.data[0])
      fixed: |
        print(loss.item())
  - id: squeezed-away
    title: a bare `squeeze()` removed the only dimension, when there was just one element
    clues:
      - line: '\.squeeze\(\)'
        say: the failing line calls `squeeze()` with no dimension
        weight: 4
      - code: '\.squeeze\(\)'
        say: the pasted code calls `squeeze()` with no dimension
        weight: 2
    explain: It removes every dimension of size 1. So the code works until a last batch has one sample, or a search has
      one match.
    fix: Name the dimension, as in `squeeze(1)`, or use `reshape(-1)`, so that one element stays a sequence.
    repro:
      setup: |
        import torch

        scores = torch.tensor([0.1, 0.9, 0.3])
      broken: |
        for index in (scores > 0.5).nonzero().squeeze():
            print(index)
      fixed: |
        for index in (scores > 0.5).nonzero().squeeze(1):
            print(index)
  - id: single-value
    title: the code expects several values, and got one
    clues:
      - test: unpacked
        say: the failing line unpacks a result into several names
        weight: 4
    explain: A model or a loss that returns one number cannot be unpacked or looped over. Neither can one element of a
      1-D tensor, or the result of `max`, `sum` or `mean` without `dim`.
    fix: Check what the call returns, and take it as one value. For a value for each sample, pass `dim=` to the
      reduction, or `reduction="none"` to the loss.
    repro:
      setup: |
        import torch

        logits = torch.rand(4, 3)
      broken: |
        best, labels = torch.max(logits)
      fixed: |
        best, labels = torch.max(logits, dim=1)
questions:
  - ask: What should the tensor on the failing line hold?
    answers:
      indexed-scalar: one number, such as a loss
      squeezed-away: a list of values, and for most inputs it does
      single-value: several values, but it never does
examples:
  match:
    - paste: |
        Traceback (most recent call last):
          File "fit.py", line 61, in epoch
            running += cost.data[0]
        IndexError: invalid index of a 0-dim tensor. Use tensor.item() to convert a 0-dim tensor to a Python number
      cause: indexed-scalar
    - paste: |
        Traceback (most recent call last):
          File "predict.py", line 14, in collect
            results.extend(net(batch).squeeze())
        TypeError: iteration over a 0-d tensor
      cause: squeezed-away
    - paste: |
        Traceback (most recent call last):
          File "fit.py", line 33, in step
            loss, parts = criterion(output, target)
        TypeError: iteration over a 0-d tensor
      cause: single-value
    - "TypeError: len() of a 0-d tensor"
    - "IndexError: slice() cannot be applied to a 0-dim tensor."
  reject:
    - "TypeError: iteration over a 0-d array"
    - "IndexError: invalid index to scalar variable."
    - "IndexError: too many indices for tensor of dimension 1"
    - "TypeError: Cannot iterate over a scalar tensor."
    - "fit.py:61: UserWarning: invalid index of a 0-dim tensor. This will be an error in PyTorch 0.5."
    - "With paddle:\nAssertionError: len() of a 0-D tensor is wrong"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.Tensor.item.html
