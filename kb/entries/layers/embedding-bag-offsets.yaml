format: 1
id: embedding-bag-offsets
title: "`EmbeddingBag`'s input and offsets do not go together"
messages:
  - "if input is 2D, then offsets has to be None"
  - "offsets has to be a 1D Tensor"
  - wording: "offsets[0] has to be 0"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
causes:
  - id: two-forms-mixed
    title: the two ways to give bags are mixed
    explain: A 2-D input is one bag a row, and takes no offsets. A 1-D input is all the bags end to end, and needs the
      position where each starts.
    fix: Pass a padded `(batch, length)` input alone, with `padding_idx` set on the layer. Or join the bags with
      `torch.cat`, and pass offsets that start at 0.
    repro:
      setup: |
        import torch
        from torch import nn

        bag, tokens = nn.EmbeddingBag(10, 4), torch.tensor([1, 2, 3, 4, 5])
      broken: |
        bag(tokens)
      fixed: |
        bag(tokens, torch.tensor([0, 2]))
examples:
  match:
    - "ValueError: offsets has to be a 1D Tensor but got None"
  reject:
    - "ValueError: offsets[0] has to be 0"
