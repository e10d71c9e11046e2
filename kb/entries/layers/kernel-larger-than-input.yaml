format: 1
id: kernel-larger-than-input
title: the input is smaller than the window of a convolution or pooling layer
summary:
  - "a kernel of size {kernel} does not fit into an input of size {extent}"
  - "an input of size {pooled} is too small for this layer's window"
messages:
  - "Kernel size can't be greater than actual input size"
  - "Kernel size can't greater than actual input size"
  - "Calculated padded input size per channel: {extent:shape}"
  - "Given input size: {pooled:shape}. Calculated output size"
  - "Calculated output size: {_:shape}. Output size is too small"
  - "Calculated output size per channel: {_:shape}. Output size is too small"
  - wording: "Output size is too small"
    needs: torch-in-paste
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "max_pool1d() Invalid computed output size"
  - "smaller than kernel size (kT: {_:int} kH:"
  - "calculated shape of the array of sliding blocks as"
  # cuDNN's check met an output whose size had fallen to zero.
  - wording: "'input' to have the same dimension as tensor for 'result'"
    message: cudnn_convolution
details:
  - "input size per channel: {extent:shape}"
  - "Kernel size: {kernel:shape}"
  - "Given input size: {pooled:shape}"
let:
  sides: [extent, "pooled[1:]"]
causes:
  - id: input-too-small
    title: the input has shrunk to less than the window by the time it reaches this layer
    clues:
      - test: len(sides) > 1 and min(sides) == max(sides)
        say: "every side of the map is down to {sides[0]}"
        weight: 3
      - text: 'inception_?v3'
        say: Inception v3 is built for images of 299x299
    explain: Each stride and pooling step divides the size, and each convolution without padding trims it. So a network
      has a smallest input that it can take.
    fix: With a pretrained model, resize the input to the size that it was trained on. In your own, remove a pooling
      step, pad the convolutions, or end with adaptive pooling in place of a fixed window.
    repro:
      setup: |
        import torch
        from torch import nn

        model = nn.Sequential(nn.Conv2d(3, 4, 5), nn.MaxPool2d(4), nn.Conv2d(4, 4, 5))
      broken: |
        model(torch.rand(1, 3, 16, 16))
      fixed: |
        model(torch.rand(1, 3, 32, 32))
  - id: short-sample
    title: some sequences are shorter than the window
    clues:
      - test: len(sides) == 1 or (kernel[1] == extent[1] and kernel[1] > 16)
        say: the layer slides along a sequence
      - test: min(sides) == 0
        say: the input is empty
        weight: 3
    explain: A very short text or clip, or the last piece of a recording, has fewer steps than the layer needs.
    fix: Pad short samples up to the model's smallest length, or leave them out. If one is empty, find out why.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F
        from torch import nn

        conv, clip = nn.Conv1d(2, 4, 5), torch.rand(1, 2, 3)
      broken: |
        conv(clip)
      fixed: |
        conv(F.pad(clip, (0, max(0, 5 - clip.shape[-1]))))
  - id: wrong-axis
    title: the window slides along a dimension that is not a length, height or width
    clues:
      - test: min(sides) == 1 and max(sides) > 8
        say: "one side of {sides} is 1, while another is still long"
        weight: 2
      - test: sides == [1]
        say: the length is 1, as when the features were put in the channel dimension
    explain: Layers slide along the dimensions after `(batch, channels)`. Channels left last, or an `unsqueeze` in the
      wrong place, put a tiny dimension there.
    fix: Reorder the input to `(batch, channels, ...)` with `permute`. If one side really is 1, use the 1d layer or a
      window such as `(1, 3)`.
    repro:
      setup: |
        import torch
        from torch import nn

        pool, x = nn.MaxPool2d(2), torch.rand(2, 16, 16, 1)
      broken: |
        pool(x)
      fixed: |
        pool(x.permute(0, 3, 1, 2))
questions:
  - ask: Does every input fail, and what is its shape where it enters the model?
    answers:
      input-too-small: all fail, and they are smaller than the model was designed for
      short-sample: only the shortest fail
      wrong-axis: all fail, and the shape is not (batch, channels, ...)
examples:
  match:
    - paste: "RuntimeError: Calculated padded input size per channel: (3 x 3). Kernel size: (5 x 5). Kernel size can't
        be greater than actual input size"
      cause: input-too-small
    - paste: "RuntimeError: Calculated padded input size per channel: (0). Kernel size: (10). Kernel size can't be
        greater than actual input size"
      cause: short-sample
    - paste: "RuntimeError: Given input size: (16x1x90). Calculated output size: (16x0x45). Output size is too small"
      cause: wrong-axis
    - "RuntimeError: max_pool1d() Invalid computed output size: 0"
    - "RuntimeError: input image (T: 1 H: 7 W: 7) smaller than kernel size (kT: 2 kH: 7 kW: 7)"
  reject:
    - "ValueError: Negative dimension size caused by subtracting 3 from 1 for 'conv2d/Conv2D'"
    - "With torch:\nzstandard.ZstdError: output size is too small"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.nn.Conv2d.html
