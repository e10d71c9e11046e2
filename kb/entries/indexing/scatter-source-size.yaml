format: 1
id: scatter-source-size
title: the values to write do not fit the places selected
messages:
  - "Number of elements of source < number of ones in mask"
  - "Number of indices ({_:int}) should be equal to source.size(dim)"
  - wording: "Number of indices should be equal to"
    type: '^(Error)?$|(Runtime|Index)Error|Exception|torch|c10'
  - "source tensor shape must match self tensor shape, excluding the specified dimension"
  - "Source/destination tensor must have same slice shapes"
  - "When source and destination are not scalars, their dimensionality must match"
causes:
  - id: other-count
    title: the source and the index were made from different selections
    explain: Each selected place takes one slice of the source. `index_add` and `index_copy` do not broadcast it, and
      `masked_scatter` uses one value for each True.
    fix:
      - message: slice shapes|dimensionality must match
        say: Give the source the destination's size in every dimension but the indexed one. If the destination is a
          buffer or a cache, check that it was made for this batch size and width.
      - message: ones in mask
        say: Compare `mask.sum()`, after broadcasting, with `source.numel()`. In a vision-language model, let its own
          processor insert the image tokens, and pass every image that they stand for.
      - Filter the source with the same mask as the index, and give it the tensor's size in every other dimension.
    repro:
      message: indices|source tensor
      setup: |
        import torch

        totals, groups, values = torch.zeros(3), torch.tensor([0, -1, 2]), torch.rand(3)
        keep = groups >= 0
      broken: |
        totals.index_add_(0, groups[keep], values)
      fixed: |
        totals.index_add_(0, groups[keep], values[keep])
examples:
  match:
    - "RuntimeError: Number of elements of source < number of ones in mask"
    - "RuntimeError: index_add_(): Number of indices (5) should be equal to source.size(dim): (7), for dim: 0"
    - "RuntimeError: index_copy_(): Source/destination tensor must have same slice shapes. Destination slice shape: 8 at
      dimension 0 and source slice shape: 4 at dimension 0."
  reject:
    - "ValueError: number of indices should be equal to the number of values"
