format: 1
id: linalg-operand-shape
title: a solver or factorisation got a matrix of the wrong shape
messages:
  - wording: "must be batches of square matrices"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "Incompatible shapes of A and B for the equation"
  - "Incompatible matrix sizes for {_:name}: each A matrix is"
  - wording: "dimensions of A and b must be equal"
    needs: torch-in-paste
  - wording: "The input tensor A must have at least 2 dimensions"
    message: tensor A must
signs:
  square:
    - message: square|at least 2 dim
causes:
  - id: not-square
    title: the matrix is not square
    clues:
      - test: square
        say: the last two dimensions are not a square matrix
        weight: 4
      - test: not square
        say: the message compares two operands
        weight: -3
    explain: Inverses, determinants and `solve` need the last two dimensions to be equal.
    fix: Move any batch dimensions to the front. Complete a 3x4 camera pose with the row `[0, 0, 0, 1]`. For a matrix
      that really is rectangular, use `torch.linalg.lstsq` or `pinv`.
    repro:
      setup: |
        import torch

        a, b = torch.randn(5, 3), torch.randn(5, 1)
      broken: |
        torch.linalg.solve(a, b)
      fixed: |
        torch.linalg.lstsq(a, b).solution
  - id: right-hand-side
    title: the right-hand side does not fit the matrix
    clues:
      - test: not square
        say: the message compares two operands
        weight: 4
      - test: square
        say: the matrix itself is wrong
        weight: -3
    explain: For `A` of `(..., n, n)`, `B` is `(..., n, k)`. The old `torch.solve(B, A)` took them in the other order
      than `torch.linalg.solve(A, B)`.
    fix: Check the order of the arguments. Give a batch of vectors a last dimension with `b.unsqueeze(-1)`.
    repro:
      setup: |
        import torch

        a, b = torch.eye(3), torch.randn(8, 3)
      broken: |
        torch.linalg.solve(a, b)
      fixed: |
        torch.linalg.solve(a, b.unsqueeze(-1)).squeeze(-1)
examples:
  match:
    - paste: "RuntimeError: linalg.inv: A must be batches of square matrices, but they are 3 by 4 matrices"
      cause: not-square
    - paste: "RuntimeError: linalg.solve: Incompatible shapes of A and B for the equation AX = B (6x6 and 2x6)"
      cause: right-hand-side
  reject:
    - "RuntimeError: triu: input tensor must have at least 2 dimensions"
    - "numpy.linalg.LinAlgError: Last 2 dimensions of the array must be square"
    - "ValueError: Arguments must be batches of square matrices, got shape (3, 4)"
