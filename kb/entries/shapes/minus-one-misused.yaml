format: 1
id: minus-one-misused
title: a size of -1 cannot be worked out
messages:
  - wording: "only one dimension can be inferred"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "isn't allowed in a leading, non-existing dimension"
causes:
  - id: two-unknowns
    title: "`view` or `reshape` got -1 twice"
    clues:
      - message: inferred
        say: the shape has more than one -1
        weight: 4
      - message: leading
        say: the error comes from `expand`
        weight: -3
    explain: One size can be worked out from the number of elements, but not two. A variable may hold the second -1, as
      an unset option does.
    fix: Print the shape that is passed. Take the other size from the tensor, as in `x.view(x.shape[0], -1)`.
    repro:
      setup: |
        import torch

        x = torch.randn(4, 3, 5)
      broken: |
        x.view(-1, -1)
      fixed: |
        x.view(x.shape[0], -1)
  - id: new-dimension
    title: "`expand` got -1 for a dimension that the tensor lacks"
    clues:
      - message: leading
        say: the error comes from `expand`
        weight: 4
      - message: inferred
        say: the shape has more than one -1
        weight: -3
    explain: To `expand`, -1 keeps a size. Sizes line up from the right, so extra ones make new leading dimensions,
      which have no size to keep.
    fix: Add the new dimension where you want it first, as in `x.unsqueeze(-1).expand(-1, -1, n)`. If it should be there
      already, look for a `squeeze()` that removed it.
    repro:
      setup: |
        import torch

        index = torch.zeros(4, 8)
      broken: |
        index.expand(-1, -1, 8)
      fixed: |
        index.unsqueeze(-1).expand(-1, -1, 8)
examples:
  match:
    - paste: "RuntimeError: only one dimension can be inferred"
      cause: two-unknowns
    - paste: "RuntimeError: The expanded size of the tensor (-1) isn't allowed in a leading, non-existing dimension 0"
      cause: new-dimension
  reject:
    - "ValueError: can only specify one unknown dimension"
    - "ValueError: Only one dimension can be inferred"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.Tensor.view.html
