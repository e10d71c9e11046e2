format: 1
id: cat-shape
title: the tensors given to `cat` do not fit together
summary:
  - "the tensors given to `cat` have sizes {a} and {b} in dimension {where}, which must be equal"
  - "the tensors given to `cat` have sizes {a} and {b} in a dimension that must be equal"
  - "one tensor given to `cat` is {rank_a}-dimensional, and another is {rank_b}-dimensional"
messages:
  - "Sizes of tensors must match"
  - wording: "Tensors must have same number of dimensions"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "zero-dimensional tensor (at position {_:int}) cannot be concatenated"
  - wording: "inconsistent tensor sizes at {_:word}"
    message: 'sizes at \S*THC?TensorMath'
    test: not in_stack
  - wording: "Expected size {a:int} but got size {b:int}"
    text: 'tensor number|concat|torch\.cat'
    needs: no-rival
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "Expected {rank_a:int}-D tensors, but got {rank_b:int}-D for tensor number"
details:
  - "except in dimension {dim:int}. Expected size {a:int} but got size {b:int}"
  - "except in dimension {dim:int}. Expected {a:int} but got {b:int}"
  - "except in dimension {dim:int}. Got {a:int} and {b:int}"
  - "except in dimension {dim:int}. Got {a:int} and {b:int} in dimension {where:int}"
  - "number of dimensions: got {rank_a:int} and {rank_b:int}"
signs:
  in_stack:
    - trace: [default_collate, "torch.stack(batch"]
    - line: '\bstack\('
  ranks_differ:
    - message: 'same number of dimensions|-D tensors, but got'
  scalars:
    - message: zero-dimensional tensor
causes:
  - id: different-sizes
    title: the tensors differ in a dimension other than the one that is joined
    clues:
      - test: ranks_differ or scalars
        say: the sizes were never compared
        weight: -3
    explain:
      - "Only the joined dimension may differ, and these tensors have {a} and {b} in another."
      - Only the joined dimension may differ. It is dimension 0 unless `dim` says otherwise.
    fix: Print each tensor's shape. If they differ in just the dimension that you meant to join, pass that as `dim`.
      Otherwise find where the odd one was made. A batch size written into the code is a common source.
    repro:
      setup: |
        import torch

        image_features, text_features = torch.randn(4, 16), torch.randn(4, 6)
      broken: |
        torch.cat([image_features, text_features])
      fixed: |
        torch.cat([image_features, text_features], dim=1)
  - id: rounded-feature-map
    title: downsampling rounded a size, so a skip connection no longer lines up
    clues:
      - test: dim != 0 and abs(a - b) == 1 and min(a, b) > 3
        say: "{a} and {b} differ by one, as when an odd size is halved and doubled"
        weight: 3
      - line: 'cat\(.*(skip|\bup|\benc|\bdec|res_hidden)'
        test: not ranks_differ and not scalars
        say: the failing line joins two branches of an encoder and decoder
        weight: 2
      - test: ranks_differ or scalars
        say: the sizes were never compared
        weight: -5
    explain: Halving an odd size rounds it, so doubling it again misses the size of the skip connection. Convolutions
      without padding shrink a map too.
    fix: Pad or resize the input to a multiple of the network's total stride (often 32, or 64 for diffusion models), or
      upsample with `F.interpolate(x, size=skip.shape[-2:])`.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F

        skip = torch.randn(1, 4, 25, 25)
        x = F.max_pool2d(skip, 2)
      broken: |
        torch.cat([F.interpolate(x, scale_factor=2), skip], dim=1)
      fixed: |
        torch.cat([F.interpolate(x, size=skip.shape[-2:]), skip], dim=1)
  - id: unpadded-pieces
    title: the pieces are sequences of different lengths
    clues:
      - line: 'cat\(\w*(all_|_list|preds|logits|outputs|input_ids)\w*'
        test: dim == 0 and a != b
        say: the failing line joins a list of samples or batches
        weight: 2
      - test: ranks_differ or scalars
        say: the sizes were never compared
        weight: -3
    explain: Batches that were each padded to their own longest sequence have different widths.
    fix: Pad every piece to the greatest length first, and keep the padding out of losses and metrics. Or keep a list.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F

        batches = [torch.ones(2, 5), torch.ones(2, 8)]
      broken: |
        torch.cat(batches)
      fixed: |
        longest = max(batch.shape[1] for batch in batches)
        torch.cat([F.pad(batch, (0, longest - batch.shape[1])) for batch in batches])
  - id: missing-dimension
    title: one tensor lacks a dimension that the others have
    clues:
      - test: ranks_differ
        say: the tensors have different numbers of dimensions
        weight: 4
      - test: a != b
        say: the tensors have the same number of dimensions
        weight: -3
    explain: "`cat` does not broadcast. Indexing with a number, a reduction and a bare `squeeze()` on a batch of one
      each remove a dimension."
    fix: Put the dimension back with `unsqueeze(dim)`, or keep it with `x[:, i:i + 1]` or `keepdim=True`. If the tensor
      should be repeated along it, `expand` it too.
    repro:
      setup: |
        import torch

        features, age = torch.randn(4, 16), torch.rand(4)
      broken: |
        torch.cat([features, age], dim=1)
      fixed: |
        torch.cat([features, age.unsqueeze(1)], dim=1)
  - id: single-numbers
    title: the tensors are single numbers, with no dimension to join along
    clues:
      - test: scalars
        say: one of the tensors has no dimensions
        weight: 5
      - test: not scalars
        say: the tensors have dimensions
        weight: -3
    explain: A loss, a full reduction and one element of a vector all have the shape `()`.
    fix: Use `torch.stack` if all are single numbers. If only some are, give those a dimension with `reshape(1)`.
    repro:
      setup: |
        import torch

        losses = [torch.rand(4).mean() for _ in range(3)]
      broken: |
        torch.cat(losses)
      fixed: |
        torch.stack(losses)
questions:
  - ask: What does `print([t.shape for t in tensors])` show for the tensors that are joined?
    answers:
      different-sizes: they differ in the batch size, or in the dimension that should be joined
      rounded-feature-map: the height or width differs a little
      unpadded-pieces: the length differs from piece to piece
examples:
  match:
    - paste: "RuntimeError: Sizes of tensors must match except in dimension 1. Expected size 46 but got size 45 for
        tensor number 1 in the list."
      cause: rounded-feature-map
    - "RuntimeError: invalid argument 0: Sizes of tensors must match except in dimension 1. Got 8 and 20 in dimension 0"
    - "RuntimeError: Sizes of tensors must match except in dimension 2. Got 30 and 60 (The offending index is 0)"
    - paste: "RuntimeError: Tensors must have same number of dimensions: got 3 and 2"
      cause: missing-dimension
    - paste: "RuntimeError: zero-dimensional tensor (at position 0) cannot be concatenated"
      cause: single-numbers
    - "RuntimeError: inconsistent tensor sizes at /pytorch/torch/lib/THC/generic/THCTensorMath.cu:141"
    - "RuntimeError: Expected size 20 but got size 19 for tensor number 1 in the list."
    - paste: "RuntimeError: Number of dimensions of tensors must match. Expected 3-D tensors, but got 2-D for tensor
        number 1 in the list"
      cause: missing-dimension
  reject:
    - "AssertionError: Expected size 4 but got size 3"
    - "ValueError: all the input arrays must have same number of dimensions"
    - "ValueError: zero-dimensional arrays cannot be concatenated"
    - "rows = pd.concat(parts)\nAssertionError: Expected size 10 but got size 8"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.cat.html
