format: 1
id: matrix-op-rank
title: a matrix product or transpose got a tensor with the wrong number of dimensions
messages:
  - wording: "self must be a matrix"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "mat1 must be a matrix"
  - "mat2 must be a matrix"
  - "matrices expected, got {_:int}D, {_:int}D tensors"
  - wording: "tensors must be 2-D"
    type: '^RuntimeError$'
    needs: no-rival
  - "batch1 must be a 3D tensor"
  - "batch2 must be a 3D tensor"
  - wording: "Expected 3-dimensional tensor, but got {_:int}-dimensional tensor for argument"
    message: 'batch[12]|bmm'
  - "1D tensors expected, but got {_:int}D and"
  - "1D tensors expected, got {_:int}D,"
  - "vector + matrix @ vector expected, got"
  - "both arguments to matmul need to be at least 1D"
  - "both arguments to linear need to be at least 1D"
  - "t() expects a tensor with <= 2 dimensions"
  - "t() expects a 2D tensor, but self is"
  - "2D tensors expected, got {_:int}D, {_:int}D tensors"
  - wording: "expected 3D tensor"
    message: THC?TensorMath
  - wording: "matrix and matrix expected"
    type: ^RuntimeError$
signs:
  transposing:
    - message: 'expects a (2D )?tensor'
  scalar:
    - message: at least 1D
  in_linear:
    - trace: [nn/modules/linear.py, F.linear]
causes:
  - id: fixed-rank-product
    title: this product takes only one number of dimensions
    clues:
      - test: not transposing and not scalar and not in_linear
        say: the product does not broadcast
        weight: 3
      - test: transposing or scalar
        say: "`matmul` would not help"
        weight: -3
    explain: "`dot` takes two vectors, `mv` a matrix and a vector, `mm` two matrices, and `bmm` two batches of
      matrices."
    fix: Use `a @ b`, which takes vectors, matrices and batches, and check the result's shape. For a dot product of each
      pair of rows, use `(a * b).sum(-1)`.
    repro:
      setup: |
        import torch

        x, weight = torch.randn(2, 5, 6), torch.randn(6, 3)
      broken: |
        torch.mm(x, weight)
      fixed: |
        x @ weight
  - id: transposed-batch
    title: "`t()` was called on more than a matrix"
    clues:
      - test: transposing
        say: the error comes from `t()`
        weight: 4
      - test: not transposing
        say: the error comes from a product
        weight: -3
    explain: With more than two dimensions, `t()` cannot tell which two to swap.
    fix: Use `x.mT` for the last two, or name them with `x.transpose(a, b)`. If the line is an accuracy function's
      `pred.t()`, first reduce the model's output to `(batch, classes)`.
    repro:
      setup: |
        import torch

        keys = torch.randn(2, 5, 6)
      broken: |
        keys.t()
      fixed: |
        keys.mT
  - id: scalar-operand
    title: one operand is a single number
    clues:
      - test: scalar
        say: one operand has no dimensions
        weight: 4
      - test: not scalar
        say: the message names no scalar
        weight: -3
    explain: One element of a vector, or the result of a bare `squeeze()`, has the shape `()`.
    fix: To scale by it, use `*`. To feed it to a layer with one input feature, use `x.reshape(1)`.
    repro:
      setup: |
        import torch
        from torch import nn

        layer, x = nn.Linear(1, 4), torch.tensor(0.5)
      broken: |
        layer(x)
      fixed: |
        layer(x.reshape(1))
  - id: flat-weight
    title: a Linear layer's weight is no longer a matrix
    clues:
      - test: in_linear and not scalar
        message: mat2 must be a matrix
        say: the second operand of a Linear layer is its weight
        weight: 4
      - test: not in_linear or scalar
        say: the message is not about a Linear layer's weight
        weight: -3
    explain: FSDP and DeepSpeed ZeRO-3 keep weights as flat pieces until the wrapper's `forward` gathers them. Assigning
      to `weight` can change its shape too.
    fix: Call the wrapped model itself, not one of its inner layers or methods. If you set the weight yourself, give it
      the shape `(out_features, in_features)`.
    repro:
      setup: |
        import torch
        from torch import nn

        layer, values = nn.Linear(3, 1), torch.ones(3)
      broken: |
        layer.weight = nn.Parameter(values)
        layer(torch.randn(4, 3))
      fixed: |
        layer.weight = nn.Parameter(values.view(1, 3))
        layer(torch.randn(4, 3))
examples:
  match:
    - paste: "RuntimeError: self must be a matrix"
      cause: fixed-rank-product
    - "RuntimeError: matrices expected, got 3D, 2D tensors at /pytorch/aten/src/TH/generic/THTensorMath.cpp:36"
    - "RuntimeError: batch2 must be a 3D tensor"
    - "RuntimeError: 1D tensors expected, but got 2D and 2D tensors"
    - paste: "RuntimeError: t() expects a tensor with <= 2 dimensions, but self is 4D"
      cause: transposed-batch
    - paste: "RuntimeError: both arguments to matmul need to be at least 1D, but they are 0D and 2D"
      cause: scalar-operand
    - "RuntimeError: tensors must be 2-D"
    - "RuntimeError: invalid argument 6: expected 3D tensor at /pytorch/torch/lib/THC/generic/THCTensorMathBlas.cu:437"
  reject:
    - "InvalidArgumentError: In[0] is not a matrix. Instead it has shape [3]"
    - "TypeError: self must be a Matrix, not list"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.bmm.html
