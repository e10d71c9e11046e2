format: 1
id: view-shape
title: a view or reshape asks for a shape that the tensor's values do not fill
summary:
  - test: total == 0
    say: "the tensor is empty, so it cannot take the shape {shape}"
  - test: -1 in shape
    say: "the tensor has {total} values, and the shape {shape} needs a multiple of {needed}"
  - "the tensor has {total} values, and the shape {shape} needs {needed}"
messages:
  - "shape '{shape:shape}' is invalid for input of size {total:int}"
  - "is invalid for input of size {total:int}"
  - "size '{shape:shape}' is invalid for input with {total:int} elements"
  - "size '{shape:shape}' is invalid for input of with {total:int} elements"
  - "cannot reshape tensor of {total:int} elements into shape {shape:shape}"
  - "Provided sizes {shape:shape} don't multiply up to the size of dim {_:int} ({total:int})"
  - "cannot reshape tensor of {total:int} elements"
  - wording: "shape '{shape:shape}' is invalid for input"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - wording: "size '{shape:shape}' is invalid for input"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "requested resize to {_:text} elements in total), but the given tensor has a size of"
let:
  needed: abs(prod(shape))
  per_sample: abs(prod(shape[1:]))
  per_map: total // (shape[0] * shape[1])
causes:
  - id: fixed-feature-size
    title: the shape has a size written in for another input size
    clues:
      - test: len(shape) == 2 and shape[0] == -1
        say: "{shape} fixes the number of features"
        weight: 2
      - test: len(shape) == 2 and min(shape) > 0 and total % shape[0] == 0 and total > needed
        say: "each of {shape[0]} rows would hold {total // shape[0]} values, not {shape[1]}"
      - text: '\.(view|reshape)\((-1|\w+\.size\(0\)|\w+\.shape\[0\]), *\d+( *\* *\d+)+\)'
        test: len(shape) == 2 and total > 0
        say: the code flattens to a product of fixed numbers
        weight: 2
      - test: len(shape) == 4 and min(shape) > 0 and shape[2] == shape[3] and total > 0 and
          isqrt(per_map) ** 2 * shape[0] * shape[1] == total
        say: "the values fill maps of {isqrt(per_map)}x{isqrt(per_map)}, not {shape[2]}x{shape[3]}"
        weight: 3
    explain: A reshape cannot add or drop values. The size of a feature map follows from the input's size and from
      every stride and padding before it, so a number that suited one input fails on another.
    fix:
      - test: len(shape) > 2
        say: Print the tensor's shape just before this line, and take the sizes from it. With pretrained weights, give
          the model the input size that it was trained on.
      - Print the tensor's shape just before this line. To flatten, use `x.flatten(1)`, and give the next Linear layer
        that many features; with pretrained weights, resize the input instead. Trying numbers until the error goes
        can mix samples together.
    repro:
      test: len(shape) == 2
      setup: |
        import torch
        from torch import nn

        x = nn.Conv2d(3, 16, 5)(torch.randn(2, 3, 12, 12))
      broken: |
        x.view(-1, 16 * 5 * 5)
      fixed: |
        x.flatten(1)
  - id: fixed-batch-size
    title: the shape assumes a full batch, and this batch is smaller
    clues:
      - test: per_sample > 1 and -1 not in shape and 0 < total < needed and total % per_sample == 0
        say: "the values fill {total // per_sample} rows of {per_sample}, not {shape[0]}"
        weight: 2
      - line: '(view|reshape)\(+(self\.|args\.|opt\.|config\.)?batch_?size\b'
        say: the failing line starts the shape with a batch size
    explain: The last batch of an epoch is usually smaller, and `DataParallel` gives each GPU only a part of a batch.
    fix: Use `x.shape[0]` instead of the configured batch size. `drop_last=True` also avoids a short batch, but skips
      those samples, so keep it out of evaluation.
    repro:
      setup: |
        import torch

        batches = torch.randn(10, 3, 5).split(4)
      broken: |
        for x in batches:
            x.view(4, 15)
      fixed: |
        for x in batches:
            x.view(x.shape[0], 15)
  - id: uneven-split
    title: a dimension is split into heads, groups or patches that do not add up to it
    clues:
      - line: '(view|reshape)\(.*(heads?\b|head_(dim|size)|groups|chunks|patch|//)'
        say: the failing line splits a dimension into parts
        weight: 2
    explain: The number of parts times their size must equal the dimension exactly. Integer division hides a
      remainder, and a configuration can disagree with the weights, as when keys have fewer heads than queries.
    fix: Compare the tensor's shape with each number in the new shape. Pad the input to a multiple of the part's size,
      or correct the setting. For a downloaded model, check that your library's version supports it.
    repro:
      setup: |
        import torch

        x = torch.randn(2, 7, 100)
      broken: |
        heads = 8
        x.view(2, 7, heads, 100 // heads)
      fixed: |
        heads = 10
        x.view(2, 7, heads, 100 // heads)
  - id: empty-tensor
    title: the tensor is empty
    clues:
      - test: total == 0
        say: the tensor has no values
        weight: 8
      - test: total > 0
        say: the tensor has values
        weight: -3
    explain: Something earlier selected nothing, such as an image with no boxes, an empty text or a slice past the end.
      A size of -1 cannot be worked out from no values.
    fix: Find out why it is empty. If that is legitimate, skip the step when `x.numel() == 0`, or write the size out
      instead of -1.
    repro:
      setup: |
        import torch

        boxes = torch.zeros(0, 2, 2)
      broken: |
        boxes.reshape(len(boxes), -1)
      fixed: |
        boxes.reshape(len(boxes), 4)
questions:
  - ask: What does `print(x.shape)` show for the tensor, just before the failing line?
    answers:
      fixed-feature-size: other channels, height or width than the code assumes
      fixed-batch-size: a smaller first size than the batch size
      uneven-split: the expected shape, but the new sizes do not multiply to it
      empty-tensor: a size of 0
examples:
  match:
    - paste: "RuntimeError: shape '[8, 64, 7, 7]' is invalid for input of size 51200"
      cause: fixed-feature-size
    - paste: "RuntimeError: shape '[64, 784]' is invalid for input of size 25088"
      cause: fixed-batch-size
    - "RuntimeError: invalid argument 2: size '[-1 x 320]' is invalid for input with 1000 elements at THStorage.c:41"
    - paste: "RuntimeError: cannot reshape tensor of 0 elements into shape [0, 4, -1] because the unspecified dimension
        size -1 can be any value and is ambiguous"
      cause: empty-tensor
    - "RuntimeError: unflatten: Provided sizes [4, 2] don't multiply up to the size of dim 0 (6) in the input tensor"
    - "RuntimeError: shape '[-1, 320]' is invalid for input"
    - "RuntimeError: requested resize to 2x2 (4 elements in total), but the given tensor has a size of 3 (3 elements)."
  reject:
    - "ValueError: cannot reshape array of size 12 into shape (5,5)"
    - "InvalidArgumentError: Input to reshape is a tensor with 100 values, but the requested shape has 64"
    - "RuntimeError: view size is not compatible with input tensor's size and stride"
    - "ValueError: size '640x480' is invalid for input photo.png"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.Tensor.view.html
