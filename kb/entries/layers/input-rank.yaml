format: 1
id: input-rank
title: a layer got an input with the wrong number of dimensions
summary:
  - message: '2D or 3D input \(got'
    say: "`BatchNorm1d` takes 2 or 3 dimensions, and got a {rank}-dimensional input"
  - "the layer takes a {wanted}-dimensional batch, and got an input of shape {shape}"
  - "the layer takes a {wanted}-dimensional batch, and got a {rank}-dimensional input"
messages:
  - "Expected {_:int}D (unbatched) or {batched:int}D (batched) input to {_:name}"
  - "Expected {batched:int}-dimensional input for {_:int}-dimensional weight"
  - "Expected {_:int}-dimensional weight for {given:int}-dimensional input {shape:shape}, but got weight of size"
  - "Expected {batched:int}D tensor as input, got {given:int}D tensor instead"
  - wording: "expected 4D input (got {given:int}D input)"
    needs: no-rival
  - wording: "expected 5D input (got {given:int}D input)"
    needs: no-rival
  - wording: "expected 3D input (got {given:int}D input)"
    needs: no-rival
  - wording: "expected 2D or 3D input (got {given:int}D input)"
    needs: no-rival
  - "expected 3D or 4D input (got {given:int}D input)"
  - "expected 4D or 5D input (got {given:int}D input)"
  - wording: "(batch mode) tensor expected for input"
    test: not empty
  - wording: "(batch mode) tensor with optional 0 dim batch size for input"
    test: not empty
  - wording: "(batch mode) tensor with possibly 0 batch size and other non-zero dimensions"
    test: not empty
  - wording: "3D or 4D input tensor expected but got"
    test: not empty
  - wording: "Expected 3D or 4D tensor, but got"
    message: pool2d
  - wording: "Expected 4D or 5D tensor, but got"
    message: pool3d
  - "max_pool1d() Expected 2D or 3D input tensor, but got"
  - "max_pool1d() input tensor must have 2 or 3 dimensions but got {given:int}"
  - wording: "but got {given:int}-dimensional tensor for argument #1"
    message: 'arguments for \w*pool'
  - wording: "input must have {batched:int} dimensions, got {given:int}"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - wording: "Expected input to be 2D or 3D, got {given:int}D"
    message: 'LSTM|GRU|RNN|^\W?Expected input to be \dD or \dD, got \dD instead'
  - wording: "Expected input to be 2D or 3D, got {given:int}D"
    needs: torch-in-paste
  - wording: "Expected input to be 1D or 2D, got {given:int}D"
    message: 'LSTM|GRU|RNN|^\W?Expected input to be \dD or \dD, got \dD instead'
  - wording: "Expected input to be 1D or 2D, got {given:int}D"
    needs: torch-in-paste
  - "Expected input to be {_:int}-D or {batched:int}-D but received {given:int}-D tensor"
  - "query should be unbatched 2D or batched 3D tensor but received {given:int}-D"
  - wording: "Expected 2 or more dimensions (got {given:int})"
    needs: torch-in-paste
  - "Expected 2 or 4 dimensions (got {given:int})"
  - "Expected {_:int}D (unbatched) or {batched:int}D (batched) input"
  - "to be a single integer value or a list of {_:int} values to match the convolution dimensions"
  - wording: "Input dimension should be at least"
    needs: torch-in-trace
  - "Expected at least 2 dimensions for input tensor but received {rank:int}"
details:
  - "but got input of size: {shape:shape}"
  - "dimensional input of size {shape:shape}"
  - "for input, but got: {shape:shape}"
  - "tensor, but got {shape:shape}"
  - "-dimensional weight {weight:shape}"
  - "but got weight of size {weight:shape}"
  - "but got {given:int}-dimensional input"
signs:
  tuple_kernel:
    - test: len(weight) == 4
      trace: conv1d
  empty:
    - message: 'but got:? ?\[([\d, x]*[, ])?0\b'
  about_setting:
    - message: single integer value
  recurrent:
    - message: 'LSTM|GRU|RNN|input must have \d dimensions'
  in_loss:
    - message: 'Expected 2 or (more|4) dimensions'
  takes_2:
    - message: '1D or 2D|2 or (more|4) dimensions'
  takes_3:
    - message: '2D or (batched )?3D|expected 3D input|pool1d'
  takes_4:
    - message: '3D or 4D|expected 4D input'
  takes_5:
    - message: '4D or 5D|expected 5D input'
let:
  wanted: [batched, "2 if takes_2 else 3 if takes_3 else 4 if takes_4 else 5 if takes_5 else len(weight)"]
  rank: [given, len(shape)]
causes:
  - id: missing-batch
    title: one sample was passed without a batch dimension
    clues:
      - test: rank == wanted - 1
        say: the input has one dimension too few
      - test: rank == wanted - 1 and (shape[0] == weight[1] or (shape[-1] == weight[1] and weight[1] == 3))
        say: "{shape} looks like one sample with `in_channels={weight[1]}`"
        weight: 3
      - message: 'got 1D input'
        test: wanted == 3
        say: "`BatchNorm1d` got a single vector"
        weight: 4
      - test: rank > wanted
        say: the input has too many dimensions
        weight: -3
    explain: Models take batches, so even one sample needs a leading dimension of size 1. A bare `squeeze()` also
      removes that dimension from a batch of one.
    fix:
      - test: shape[-1] == weight[1] and shape[0] != weight[1]
        say: Move the channels first and add the batch dimension, with `x.movedim(-1, 0).unsqueeze(0)`.
      - Pass `x.unsqueeze(0)`, and name the dimension in any `squeeze()` before the layer. To predict, call
        `model.eval()` first.
    repro:
      setup: |
        import torch
        from torch import nn

        model, image = nn.Sequential(nn.Conv2d(3, 8, 3), nn.BatchNorm2d(8)), torch.rand(3, 12, 12)
      broken: |
        model(image)
      fixed: |
        model(image.unsqueeze(0))
  - id: missing-channel
    title: the input has no dimension for its one channel or feature
    clues:
      - test: rank == wanted - 1 and not in_loss
        say: the input has one dimension too few
      - test: rank == wanted - 1 and weight[1] == 1 and 1 not in shape[:2]
        say: "the layer takes one channel, and {shape} looks like a batch without it"
        weight: 3
      - test: in_loss or rank > wanted
        say: a channel dimension would not help
        weight: -3
    explain: Greyscale images and plain series are often stored without a dimension of size 1 that the layer needs.
    fix:
      - test: recurrent
        say: The layer takes `(batch, steps, features)` with `batch_first=True`. For one value a step, pass
          `x.unsqueeze(-1)`. Token numbers go through an `nn.Embedding` first.
      - Pass `x.unsqueeze(1)`, to get `(batch, 1, ...)`.
    repro:
      test: not recurrent
      setup: |
        import torch
        from torch import nn

        model, grey = nn.Sequential(nn.BatchNorm2d(1), nn.Conv2d(1, 8, 3)), torch.rand(16, 12, 12)
      broken: |
        model(grey)
      fixed: |
        model(grey.unsqueeze(1))
  - id: flattened-input
    title: the input was flattened before a layer that needs its layout
    clues:
      - test: 1 < rank <= wanted - 2
        say: "the input has {wanted - rank} dimensions too few"
      - test: wanted == 4 and rank == 2 and shape[0] != shape[1] and shape[1] > 256 and
          (isqrt(shape[1]) ** 2 == shape[1] or isqrt(shape[1] // 3) ** 2 * 3 == shape[1])
        say: "each row's {shape[1]} values are exactly those of a square image"
        weight: 3
      - test: in_loss or rank > wanted
        say: the input has not lost a layout
        weight: -3
    explain: Convolutions and pooling need `(batch, channels, ...)`. A `view(batch, -1)` left over from a fully
      connected model, or a Linear layer, gives flat rows.
    fix: Remove the flattening before the layer, or undo it with `x.view(len(x), channels, height, width)`. One
      greyscale image of `(height, width)` needs `x[None, None]`.
    repro:
      setup: |
        import torch
        from torch import nn

        conv, rows = nn.Conv2d(1, 8, 3), torch.rand(4, 784)
      broken: |
        conv(rows)
      fixed: |
        conv(rows.view(len(rows), 1, 28, 28))
  - id: extra-dimension
    title: the input has a dimension too many
    clues:
      - test: rank > wanted
        say: "the input has {rank} dimensions, and the layer takes {wanted}"
      - test: rank > wanted and 1 in shape
        say: "{shape} has a dimension of size 1"
        weight: 3
      - test: rank < wanted
        say: the input has too few dimensions
        weight: -3
    explain: A DataLoader adds the batch dimension, so a dataset must not add its own. Frames, slices and crops add a
      dimension too.
    fix: Remove a spare dimension of size 1 with `squeeze(dim)`, or drop the `unsqueeze` that made it. Fold frames or
      crops into the batch with `x.flatten(0, 1)`.
    repro:
      setup: |
        import torch
        from torch import nn

        conv, x = nn.Conv2d(3, 8, 3), torch.rand(4, 1, 3, 12, 12)
      broken: |
        conv(x)
      fixed: |
        conv(x.squeeze(1))
  - id: wrong-layer-kind
    title: the layer is the 1d, 2d or 3d kind, and the data needs another
    clues:
      - message: 'D input \(got \dD input'
        test: rank > wanted or 1 < rank <= wanted - 2
        say: a normalization layer got the output of another kind of layer
        weight: 3
      - test: tuple_kernel
        say: "`conv1d` has a weight of shape {weight}, which has two kernel sizes"
        weight: 5
      - test: recurrent or in_loss
        say: this layer has only one kind
        weight: -3
    explain: The 1d layers are for `(batch, channels, length)`, the 2d for images and the 3d for volumes. After a Linear
      layer, the norm is `BatchNorm1d`.
    fix:
      - test: tuple_kernel
        say: Give `Conv1d` one number, not a pair, for each of `kernel_size`, `stride`, `padding` and `dilation`.
      - test: 2 <= rank <= 5
        say: "If the input is laid out as you meant, use the {max(rank - 2, 1)}d kind of this layer."
      - If the input is laid out as you meant, use the kind of this layer that fits it.
    repro:
      setup: |
        import torch
        from torch import nn

        x = nn.Linear(6, 8)(torch.rand(4, 6))
      broken: |
        nn.BatchNorm2d(8)(x)
      fixed: |
        nn.BatchNorm1d(8)(x)
  - id: settings-of-other-rank
    title: the input, the weight and the stride are not all for the same kind of convolution
    clues:
      - test: about_setting
        say: the message counts the values of a setting
        weight: 3
      - test: not about_setting
        say: the message names the input itself
        weight: -3
    explain: The number of spatial dimensions is read from the weight, or in older releases from the input. The stride,
      padding and dilation must have as many values.
    fix: "Print both shapes. For `Conv2d`, the input and the weight each need four dimensions: add a missing batch
      dimension, and give `kernel_size` one or two values. Check any weight that was pruned, squeezed or replaced."
    repro:
      setup: |
        import torch
        from torch import nn

        x = torch.rand(1, 3, 8, 8)
      broken: |
        nn.Conv2d(3, 4, (3, 3, 3))(x)
      fixed: |
        nn.Conv2d(3, 4, (3, 3))(x)
questions:
  - ask: What does each number in the input's shape stand for, just before the layer?
    answers:
      missing-batch: it is one sample, with no batch size
      missing-channel: it is a batch, with no number for the channels
      flattened-input: each sample is one flat row
      extra-dimension: there is a spare 1, or a number of frames or crops
      wrong-layer-kind: the shape is what I meant
examples:
  match:
    - paste: "RuntimeError: Expected 4-dimensional input for 4-dimensional weight [64, 3, 7, 7], but got 3-dimensional
        input of size [3, 200, 200] instead"
      cause: missing-batch
    - paste: "RuntimeError: Expected 3-dimensional input for 3-dimensional weight 16 1 5, but got 2-dimensional input
        of size [40, 300] instead"
      cause: missing-channel
    - paste: "RuntimeError: Expected 3D (unbatched) or 4D (batched) input to conv2d, but got input of size: [20, 3072]"
      cause: flattened-input
    - paste: "RuntimeError: Expected 3D (unbatched) or 4D (batched) input to conv2d, but got input of size:
        [8, 1, 3, 64, 64]"
      cause: extra-dimension
    - paste: "ValueError: expected 4D input (got 2D input)"
      cause: wrong-layer-kind
    - paste: "ValueError: expected 2D or 3D input (got 1D input)"
      cause: missing-batch
    - "ValueError: Expected 4D tensor as input, got 3D tensor instead."
    - "RuntimeError: non-empty 3D or 4D (batch mode) tensor expected for input"
    - "RuntimeError: adaptive_avg_pool2d(): Expected 3D or 4D tensor, but got [4, 9]"
    - "RuntimeError: input must have 3 dimensions, got 2"
    - "ValueError: LSTM: Expected input to be 2D or 3D, got 4D instead"
    - "AssertionError: GRU: Expected input to be 2-D or 3-D but received 4-D tensor"
    - "AssertionError: query should be unbatched 2D or batched 3D tensor but received 4-D query tensor"
    - paste: "RuntimeError: expected stride to be a single integer value or a list of 3 values to match the convolution
        dimensions, but got stride=[2, 2]"
      cause: settings-of-other-rank
    - |
      Traceback (most recent call last):
        File "/env/site-packages/torch/nn/modules/utils.py", line 20, in _list_with_default
          raise ValueError(
      ValueError: Input dimension should be at least 3
    - "RuntimeError: Expected at least 2 dimensions for input tensor but received 1"
  reject:
    - "ValueError: Input 0 of layer conv2d is incompatible with the layer: expected min_ndim=4, found ndim=3"
    - "ValueError: Expected 2D array, got 1D array instead"
    - "In paddle.nn.BatchNorm2D:\nValueError: expected 4D input (got 3D input)"
    - "ValueError: input must have 2 dimensions, got 3"
    - "ValueError: Expected input to be 2D or 3D, got 4D"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.nn.Conv2d.html
