format: 1
id: stack-shape
title: samples of different shapes cannot be stacked into one tensor
summary:
  - "entries of shapes {first} and {other} cannot be stacked into one tensor"
  - "entries of sizes {a} and {b} cannot be stacked into one tensor"
messages:
  - "stack expects each tensor to be equal"
  # Early versions of stack left the check to cat.
  - wording: "Sizes of tensors must match except in dimension 0. Got {a:int} and {b:int}"
    test: in_stack or (mentions_stacking and not in_cat)
  - wording: "Tensors must have same number of dimensions: got {_:int} and {_:int}"
    test: in_stack
  - wording: "inconsistent tensor sizes"
    test: in_stack
details:
  - "but got {first:shape} at entry {_:int} and {other:shape} at entry"
  - "except in dimension 0. Got {a:int} and {b:int} in dimension {where:int}"
signs:
  in_stack:
    - trace: [default_collate, "torch.stack(batch"]
    - line: '\bstack\('
  mentions_stacking:
    - text: 'DataLoader\(|torch\.stack\b'
  in_cat:
    - line: '\b(con)?cat\('
  detection:
    - text: '\b(bboxes|(bounding|gt|of)[ _-]boxes|faster_?rcnn|mask_?rcnn|CocoDetection)'
    - text: '["''.(\[]boxes\b|\bboxes ?[=\[:]|\bboxes\.\w'
let:
  channels_differ:
    - len(first) == 3 and len(other) == 3 and first[0] != other[0] and first[0] in (1, 3, 4) and
      other[0] in (1, 3, 4) and first[1:] == other[1:]
    - where == 1 and a in (1, 3, 4) and b in (1, 3, 4) and not detection
    - "False"
  image_sizes_differ:
    - len(first) >= 3 and len(first) == len(other) and first[0] <= 4 and first[0] == other[0] and first[-1] > 4 and
      (first[0] > 1 or first[-2] != other[-2])  # not a spectrogram
    - where > 1 and min(a, b) > 4
    - "False"
causes:
  - id: image-sizes
    title: the images have different sizes
    clues:
      - test: image_sizes_differ
        say: the entries look like images that differ in height or width
        weight: 4
      - test: len(first) == 1
        say: the entries are not images
        weight: -3
    explain: A batch is one tensor, so all its images need one height and width. `Resize(256)`, with one number, sets
      only the shorter side.
    fix: Resize to a pair, as in `Resize((256, 256))`, or follow `Resize(256)` with a crop. Treat masks and boxes the
      same way. For a model that takes a list of images, pass a `collate_fn` that keeps the list.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F
        from torch.utils.data import DataLoader

        images = [torch.rand(3, 20, 30), torch.rand(3, 24, 18)]
      broken: |
        next(iter(DataLoader(images, batch_size=2)))
      fixed: |
        images = [F.interpolate(image[None], size=(16, 16), mode="bilinear")[0] for image in images]
        next(iter(DataLoader(images, batch_size=2)))
  - id: sequence-lengths
    title: the sequences have different lengths
    clues:
      - test: len(first) == 1 and len(other) == 1 and not detection
        say: "one entry has length {first[0]}, and another {other[0]}"
        weight: 3
      - test: not detection and not image_sizes_differ and not channels_differ
        say: the entries do not look like images or boxes
    explain: Neither `torch.stack` nor a DataLoader's default `collate_fn` pads anything.
    fix: Pad with `pad_sequence(sequences, batch_first=True)`, in a `collate_fn` if there is a DataLoader. It
      pads dimension
      0, so use `F.pad` for audio whose time is last. Keep the lengths or a mask, so that the padding can be skipped.
    repro:
      setup: |
        import torch
        from torch.utils.data import DataLoader
        from torch.nn.utils.rnn import pad_sequence

        sequences = [torch.ones(5), torch.ones(8)]
      broken: |
        next(iter(DataLoader(sequences, batch_size=2)))
      fixed: |
        next(iter(DataLoader(sequences, batch_size=2, collate_fn=lambda s: pad_sequence(s, batch_first=True))))
  - id: objects-per-sample
    title: each sample has its own number of boxes or labels
    clues:
      - test: len(first) == 2 and len(other) == 2 and first[1] == other[1] and first[1] in (4, 5, 6) and
          min(first[0], other[0]) <= 100
        say: "{first} and {other} look like tables of boxes"
        weight: 3
      - test: detection and not image_sizes_differ and not channels_differ
        say: the paste is about object detection
        weight: 3
    explain: The default `collate_fn` stacks every field, and images hold different numbers of objects.
    fix: Keep the samples apart, with a `collate_fn` that returns `tuple(zip(*batch))`. torchvision's detection models
      take such sequences of images and targets.
    repro:
      setup: |
        import torch
        from torch.utils.data import DataLoader

        samples = [(torch.rand(3, 8, 8), {"boxes": torch.rand(count, 4)}) for count in (2, 5)]
      broken: |
        next(iter(DataLoader(samples, batch_size=2)))
      fixed: |
        next(iter(DataLoader(samples, batch_size=2, collate_fn=lambda batch: tuple(zip(*batch)))))
  - id: image-channels
    title: some images are greyscale or have transparency
    clues:
      - test: channels_differ
        say: the entries differ in what looks like their number of channels
        weight: 4
    explain: Greyscale files load with one channel, colour files with three, and PNGs with transparency with four.
    fix: Load every image with `Image.open(path).convert("RGB")`.
    repro:
      setup: |
        import torch

        colour, grey = torch.rand(3, 8, 8), torch.rand(1, 8, 8)
      broken: |
        torch.stack([colour, grey])
      fixed: |
        torch.stack([colour, grey.expand(3, -1, -1)])
  - id: meant-to-concatenate
    title: whole batches are stacked, and the last is smaller
    clues:
      - line: 'torch\.stack\(\w*(pred|output|logit|label|target)'
        test: first[1:] == other[1:] and first[0] > other[0] and first[0] % 8 == 0
        say: "{first} and {other} look like a full batch and a last one"
        weight: 5
    explain: "`stack` adds a dimension, so it needs equal shapes. Batches already have one to be joined along."
    fix: Use `torch.cat(batches)`.
    repro:
      setup: |
        import torch

        outputs = torch.randn(20, 3).split(8)
      broken: |
        torch.stack(outputs)
      fixed: |
        torch.cat(outputs)
questions:
  - ask: What differs from one entry to the next?
    answers:
      image-sizes: the height or width
      sequence-lengths: the number of tokens, frames or steps
      objects-per-sample: the number of boxes or labels
      image-channels: the number of channels
examples:
  match:
    - paste: "RuntimeError: stack expects each tensor to be equal size, but got [3, 256, 341] at entry 0 and
        [3, 384, 256] at entry 1"
      cause: image-sizes
    - paste: "RuntimeError: stack expects each tensor to be equal size, but got [3, 64, 64] at entry 0 and [1, 64, 64]
        at entry 9"
      cause: image-channels
    - paste: "RuntimeError: stack expects each tensor to be equal size, but got [31] at entry 0 and [18] at entry 1"
      cause: sequence-lengths
    - paste: "RuntimeError: stack expects each tensor to be equal size, but got [2, 4] at entry 0 and [6, 4] at entry 1"
      cause: objects-per-sample
    - paste: |
        Traceback (most recent call last):
          File "score.py", line 27, in <module>
            scores = torch.stack(predictions)
        RuntimeError: stack expects each tensor to be equal size, but got [32, 5] at entry 0 and [9, 5] at entry 14
      cause: meant-to-concatenate
    - paste: |
        Traceback (most recent call last):
          File "/opt/env/site-packages/torch/utils/data/dataloader.py", line 209, in default_collate
            return torch.stack(batch, 0, out=out)
        RuntimeError: invalid argument 0: Sizes of tensors must match except in dimension 0. Got 300 and 280 in dimension 2
      cause: image-sizes
    - |
      Traceback (most recent call last):
        File "/opt/env/site-packages/torch/utils/data/dataloader.py", line 96, in default_collate
          return torch.stack(batch, 0, out=out)
      RuntimeError: inconsistent tensor sizes at /pytorch/torch/lib/TH/generic/THTensorMath.c:2864
    - paste: |
        RuntimeError: stack expects each tensor to be equal size, but got [1200, 6] at entry 0 and [950, 6] at entry 1
      cause: sequence-lengths
  reject:
    - "ValueError: all input arrays must have the same shape"
    - "RuntimeError: Sizes of tensors must match except in dimension 0. Expected size 8 but got size 9"
references:
  - https://docs.pytorch.org/docs/stable/data.html
