format: 1
id: negative-dimension
title: a tensor was asked for with a negative size
summary:
  - "a tensor was asked for with the shape {shape}"
  - "a tensor was asked for with a size of {value}"
messages:
  - "Trying to create tensor with negative dimension {value:int}"
  - "zeros: Dimension size must be non-negative"
  - wording: "sizes must be non-negative"
    type: ^RuntimeError$
    needs: torch-in-paste
  - wording: "invalid shape dimension {_:int}"
    needs: torch-in-paste
details:
  - "with negative dimension {_:int}: {shape:shape}"
signs:
  in_nms:
    - text: '\bnms(_cuda)?\('
  subtracts:
    - line: '[\w)\]] ?- ?[a-z(]'
causes:
  - id: negative-difference
    title: a size was worked out by a subtraction that went below zero
    clues:
      - test: -1000000 < value < -1 or (value == -1 and subtracts)
        say: "{value} looks like the difference of two lengths"
        weight: 3
    explain: Padding of `limit - length` is negative for an input that is over the limit. A layer's width that is worked
      out from too small an input can be too.
    fix: Find the subtraction. Split or cut inputs that are over the limit before padding them, or raise the limit.
    repro:
      setup: |
        import torch

        tokens, limit = torch.ones(12), 8
      broken: |
        torch.cat([tokens, torch.ones(limit - len(tokens))])
      fixed: |
        for piece in tokens.split(limit):
            torch.cat([piece, torch.ones(limit - len(piece))])
  - id: minus-one
    title: -1 was given as a size
    clues:
      - test: value == -1 and not subtracts
        say: the size is exactly -1
        weight: 3
      - test: value != -1
        say: the size is not -1
        weight: -3
    explain: "`view` and `reshape` work out a size of -1, but constructors and layers do not. A setting such as
      `vocab_size` may also have kept -1 as its placeholder."
    fix: Pass the real size, and check the configuration for a -1 that should have been replaced. `nn.LazyLinear` can
      work out its own input size.
    repro:
      setup: |
        import torch
        from torch import nn

        x = torch.randn(4, 6)
      broken: |
        nn.Linear(-1, 2)(x)
      fixed: |
        nn.Linear(x.shape[1], 2)(x)
  - id: integer-overflow
    title: a size overflowed a 32-bit integer
    clues:
      - test: value <= -1000000
        say: "{value} is what a very large count wraps round to"
        weight: 4
      - test: value > -1000000
        say: the size is too near zero for an overflow
        weight: -3
    explain:
      - test: in_nms
        say: NMS on a GPU needs a table that grows with the square of the number of boxes, and its size overflowed.
      - A count of more than 2,147,483,647 was kept in 32 bits, by an extension or a NumPy array, and wrapped round.
    fix:
      - test: in_nms
        say: Drop low-scoring boxes, or keep the best few thousand with `topk`, before calling `nms`.
      - Work on smaller pieces of the input. If your own code works out the size, use Python's `int` or `int64`.
    repro:
      test: not in_nms
      setup: |
        import torch

        side = torch.tensor(50_000, dtype=torch.int32)
      broken: |
        torch.empty(int(side * side), device="meta")
      fixed: |
        torch.empty(int(side) * int(side), device="meta")
examples:
  match:
    - paste: "RuntimeError: Trying to create tensor with negative dimension -37: [1, -37]"
      cause: negative-difference
    - paste: "RuntimeError: Trying to create tensor with negative dimension -1: [-1, 512]"
      cause: minus-one
    - paste: "RuntimeError: Trying to create tensor with negative dimension -1794967296: [-1794967296]"
      cause: integer-overflow
    - "RuntimeError: zeros: Dimension size must be non-negative."
    - "With torch:\nRuntimeError: invalid shape dimension -2"
    - paste: |
        Traceback (most recent call last):
          File "data.py", line 14, in pad
            tail = torch.zeros(limit - len(ids))
        RuntimeError: Trying to create tensor with negative dimension -1: [-1]
      cause: negative-difference
  reject:
    - "ValueError: negative dimensions are not allowed"
references:
  - https://docs.pytorch.org/docs/stable/tensors.html
