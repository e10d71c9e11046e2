format: 1
id: repeat-counts-invalid
title: "`repeat_interleave` got counts that do not fit its input"
messages:
  - "repeats must have the same size as input along dim"
  - wording: "repeats can not be negative"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "repeats must be 0-dim or 1-dim tensor"
causes:
  - id: not-one-count-each
    title: there is not one count, of zero or more, for each slice
    explain: Without `dim`, the input is flattened first, and needs a count for every element.
    fix:
      - message: negative
        say: Clamp predicted counts with `counts.clamp(min=0)`. A huge negative one is a NaN that was cast to an
          integer, so look for that first.
      - Pass `dim`, and a 1-D tensor as long as that dimension, or one number for all.
    repro:
      message: same size
      setup: |
        import torch

        rows, counts = torch.rand(3, 4), torch.tensor([1, 2, 3])
      broken: |
        rows.repeat_interleave(counts)
      fixed: |
        rows.repeat_interleave(counts, dim=0)
examples:
  match:
    - "RuntimeError: repeats must have the same size as input along dim"
  reject:
    - "ValueError: repeats cannot be negative"
