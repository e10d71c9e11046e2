format: 1
id: vector-expected
title: a function that takes vectors or matrices got another number of dimensions
messages:
  - "bincount only supports 1-d non-negative integral inputs"
  - "Expected 0D or 1D tensor in the tensor list"
  - "Expected scalar or 1D tensor in the tensor list"
  - "Expected 1-D argument {_:name}, but got {_:int}-D"
  - "prob_dist must be 1 or 2 dim"
  - "diag(): Supports 1D or 2D tensors"
  - wording: "matrix or a vector expected"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "trace: expected a matrix"
  - "triu: input tensor must have at least 2 dimensions"
  - "tril: input tensor must have at least 2 dimensions"
  - "cdist only supports at least 2D tensors"
causes:
  - id: batch-or-spare-dimension
    title: the tensor is not of the form that the function takes
    explain:
      - message: bincount
        say: "`bincount` gives this one message for a batch dimension, for floats and for negative values."
      - Unlike most of torch, this function does not carry leading dimensions along, or add missing ones.
    fix:
      - message: bincount
        say: Flatten the values, make them integers, and leave out negative ones, such as an ignore label of -1 or -100.
      - message: prob.dist
        say: Draw from `probs.flatten(0, -2)` and reshape the result, or use `torch.distributions.Categorical`, which
          takes any batch.
      - message: diag\W|matrix or a vector|trace
        say: For a batch, use `torch.diag_embed` to build matrices, and `x.diagonal(dim1=-2, dim2=-1)` to read them.
      - message: 1-D argument
        say: For a batch of outer products, write `a[..., :, None] * b[..., None, :]`.
      - Print the shape. Remove a spare dimension with `squeeze(dim)`, or add a missing one with `unsqueeze`.
    repro:
      message: prob.dist
      setup: |
        import torch

        probs = torch.rand(2, 5, 10)
      broken: |
        torch.multinomial(probs, 1)
      fixed: |
        torch.multinomial(probs.flatten(0, -2), 1).view(2, 5)
examples:
  match:
    - "RuntimeError: bincount only supports 1-d non-negative integral inputs."
    - "RuntimeError: outer: Expected 1-D argument self, but got 2-D"
  reject:
    - "TypeError: matrix or a vector expected"
