format: 1
id: broadcast-shape
title: two tensors that meet element by element have different shapes
summary:
  - "one tensor has size {a} in dimension {dim}, and the other has {b}"
  - "one tensor has size {a} where the other has {b}"
  - "a result of shape {value} does not fit into a tensor of shape {into}"
  - "index tensors of shapes {first_index} and {second_index} cannot be paired up"
messages:
  - "The size of tensor a ({a:int}) must match the size of tensor b ({b:int})"
  - "must match the size of tensor b ({b:int})"
  - "The expanded size of the tensor ({a:int}) must match the existing size ({b:int})"
  - "output with shape {into:shape} doesn't match the broadcast shape {value:shape}"
  - "shape mismatch: value tensor of shape {value:shape} cannot be broadcast to indexing result of shape {into:shape}"
  - "shape mismatch: indexing tensors could not be broadcast together with shapes {first_index:shape},
    {second_index:shape}"
  - "the number of sizes provided ({_:int}) must be greater or equal to the number of dimensions in the tensor"
  - "Attempting to broadcast a dimension of length {b:int} at {dim:int}! Mismatching argument"
  - "inconsistent tensor size, expected {_:text} to have the same number of elements, but got {a:int} and {b:int}"
  - wording: "inconsistent tensor size at {_:word}"
    message: 'THTensor(Math|Copy)'
  - wording: "sizes do not match at {_:word}"
    message: 'THCTensor(Math|Copy|Masked)'
  - "The size of tensor a ({a:int}) must match"
  - "The expanded size of the tensor ({a:int}) must match"
  - wording: "inconsistent tensor size"
    type: ^RuntimeError$
    message: '^inconsistent tensor size\W*$'
details:
  - "at non-singleton dimension {dim:int}"
  - "Tensor{{value:shape}}, size={into:shape}): the number of sizes provided"
  - "Target sizes: {into:shape}. Tensor sizes: {value:shape}"
signs:
  in_normalize:
    - trace: ["tensor.sub_(mean", "t.sub_(m).div_(s)", "F.normalize(tensor, self.mean"]
  in_loss:
    - trace: ["expanded_input, expanded_target = torch.broadcast_tensors", F.mse_loss, F.l1_loss, F.smooth_l1_loss]
      test: not in_argument
  # The last frame is the caller's, and works an argument out on the same line.
  in_argument:
    - innermost: 'F\.\w+_loss\([^()]*\w ?[-+*/] ?[a-z]'
let:
  larger: max(a, b)
  smaller: min(a, b)
  channels: [a, "into[0]"]
  means: [b, "value[0]"]
causes:
  - id: different-sizes
    title: the two tensors were made with different sizes
    clues:
      - test: len(into) == len(value) and into != value
        say: "both {into} and {value} have {len(into)} dimensions"
    explain:
      - "Sizes must be equal, or one of them must be 1. Something upstream gives {a} for one tensor and {b} for the
        other: a layer's width, a sequence length or an image size."
      - "Sizes must be equal, or one of them must be 1. Something upstream differs between the two tensors: a layer's
        width, a sequence length or an image size."
    fix: Print both shapes, and find where the unexpected size comes from. Take it from the other tensor's `.shape`
      instead of a constant. Cutting one tensor down to fit would hide the fault.
    repro:
      setup: |
        import torch

        tokens = torch.randn(4, 9, 16)
      broken: |
        mask = torch.ones(4, 12, 1)
        tokens * mask
      fixed: |
        mask = torch.ones(4, tokens.shape[1], 1)
        tokens * mask
  - id: misaligned-dimensions
    title: the sizes are right, but sit in different dimensions
    clues:
      - test: len(into) != len(value)
        say: "{into} and {value} have different numbers of dimensions"
      - test: len(into) < len(value)
        say: "a value of shape {value} is assigned to a place of shape {into}"
        weight: 3
      - test: into != value and sorted(into) == sorted(value)
        say: "{into} and {value} are the same sizes in another order"
        weight: 4
      - line: '\bunsqueeze\(|, ?None\]|\[None'
        test: not in_normalize
        say: the failing line inserts a dimension
    explain: Broadcasting lines shapes up from the right. A `(batch,)` tensor therefore meets the last dimension of a
      `(batch, features)` one, and channels-last data meets the width of channels-first data.
    fix:
      - test: len(into) < len(value)
        say: "Print the shape of each term on the right of the assignment. Index or reduce the one that is {value} until
          it is {into}, or assign to a larger slice."
      - Write one shape under the other, aligned on the right. Insert a dimension of size 1 where one is missing, as
        in `w[:, None]`, or reorder with `permute`. Using `view` to reorder would scramble the values.
    repro:
      setup: |
        import torch

        features, weights = torch.randn(8, 5), torch.rand(8)
      broken: |
        features * weights
      fixed: |
        features * weights[:, None]
  - id: smaller-last-batch
    title: a tensor was built for a full batch, and this batch is smaller
    clues:
      - text: 'batch[_ -]?size\W{1,4}(?P<batch>\d+)'
        test: dim == 0 and larger == batch and smaller > 0 and not in_normalize
        say: "{larger} is the batch size, and the other tensor has only {smaller} rows"
        weight: 2
    explain: The last batch of an epoch is usually smaller, and `DataParallel` gives each GPU only a part of a batch.
    fix: Use `x.shape[0]` wherever the code uses the configured batch size. `drop_last=True` also avoids a short
      batch, but skips those samples, so keep it out of evaluation.
    repro:
      setup: |
        import torch

        batches = torch.randn(10, 3).split(4)
      broken: |
        for x in batches:
            x + torch.randn(4, 3)
      fixed: |
        for x in batches:
            x + torch.randn(x.shape[0], 3)
  - id: output-unlike-target
    title: the model's output and the loss's target have different shapes
    clues:
      - test: in_loss
        say: the error comes from a loss that compares element by element
        weight: 4
    explain:
      - "This loss needs one target value for each output value. The output has {a} in dimension {dim}, and the target
        has {b}."
      - This loss needs one target value for each output value.
    fix: Print `output.shape` and `target.shape`, and change the last layer or the target until they are equal. If
      the targets are class numbers, use `nn.CrossEntropyLoss` instead.
    repro:
      setup: |
        import torch
        from torch import nn

        x, target = torch.randn(8, 16), torch.randn(8, 2)
      broken: |
        nn.MSELoss()(nn.Linear(16, 3)(x), target)
      fixed: |
        nn.MSELoss()(nn.Linear(16, 2)(x), target)
  - id: image-channels
    title: the image's channels do not match the means given to Normalize
    clues:
      - test: in_normalize
        say: the error comes from `Normalize`
        weight: 4
      - test: len(into) == 3 and into[0] == 1 and value == [3, into[1], into[2]]
        say: a one-channel image meets values for three channels
        weight: 3
      - test: a == 4 and b == 3 and dim == 0
        say: 4 against 3 is what an RGBA image gives
    explain:
      - test: channels <= 4
        say: "`Normalize` has {means} means, and this image's number of channels is {channels}."
      - test: channels > 4
        say: "`Normalize` takes the channels to come before the height and width, and finds {channels} there."
      - "`Normalize` needs one mean and one standard deviation for each channel. Greyscale images have one channel,
        and PNGs with transparency have four."
    fix:
      - test: channels > 4
        say: If the image is `(height, width, channels)`, reorder it with `permute(2, 0, 1)`. Otherwise give one mean
          and one standard deviation for each channel.
      - test: channels == 2
        say: Give `Normalize` two means and two standard deviations, worked out from your data.
      - If the model takes colour images, load each with `Image.open(path).convert("RGB")`. Otherwise give one value
        for each channel, as in `Normalize((0.5,), (0.5,))` for greyscale.
    repro:
      setup: |
        import torch

        grey = torch.rand(1, 28, 28)
      broken: |
        mean = torch.tensor([0.5, 0.5, 0.5])
        grey.sub_(mean[:, None, None])
      fixed: |
        mean = torch.tensor([0.5])
        grey.sub_(mean[:, None, None])
  - id: too-many-positions
    title: the input is longer than the model's table of positions
    clues:
      - trace: ["+= position_embeddings", "+ position_embeddings", "+ self.pos_embed", "+ self.pe[",
                "+ self.positional_embedding", buffered_token_type_ids]
        test: a > b
        say: "an input of {a} meets position embeddings of {b}"
        weight: 2
      - test: b in (77, 197, 512, 514, 1024, 5000) and a > b and dim in (0, 1)
        say: "{b} is a usual limit on positions"
    explain:
      - "The model has embeddings for {b} positions, and this input has {a} tokens or patches."
      - The model has embeddings for a fixed number of positions, and this input has more tokens or patches.
    fix: Split long text into pieces, or tokenize with `truncation=True`, which drops the rest. For a vision
      transformer, resize images to the size that it was trained on.
    repro:
      setup: |
        import torch

        positions, tokens = torch.randn(1, 512, 8), torch.randn(1, 700, 8)
      broken: |
        tokens + positions[:, : tokens.shape[1]]
      fixed: |
        for piece in tokens.split(512, dim=1):
            piece + positions[:, : piece.shape[1]]
  - id: rounded-feature-map
    title: downsampling rounded a size, so two branches no longer line up
    clues:
      - test: abs(a - b) == 1 and smaller > 4 and dim >= 2 and not in_loss
        say: "{a} and {b} differ by one, in what may be a height or width"
        weight: 2
    explain: Halving an odd size rounds it, so doubling it again does not give the size of the skip connection.
    fix: Pad or resize the input to a multiple of the network's total stride (often 32), or upsample with
      `F.interpolate(x, size=skip.shape[-2:])`.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F

        skip = torch.randn(1, 4, 25, 25)
        x = F.max_pool2d(skip, 2)
      broken: |
        F.interpolate(x, scale_factor=2) + skip
      fixed: |
        F.interpolate(x, size=skip.shape[-2:]) + skip
questions:
  - ask: What are the full shapes of the two tensors, just before the failing line?
    answers:
      different-sizes: the same layout, with one size that differs
      misaligned-dimensions: the expected sizes, but in another order or with a dimension missing
      smaller-last-batch: only the batch size differs, and earlier batches worked
      too-many-positions: only the length differs, and shorter inputs work
      rounded-feature-map: the height or width differs by one or two
examples:
  match:
    - paste: "RuntimeError: expand(torch.FloatTensor{[4, 3]}, size=[3]): the number of sizes provided (1) must be greater
        or equal to the number of dimensions in the tensor (2)"
      cause: misaligned-dimensions
    - "RuntimeError: The size of tensor a (24) must match the size of tensor b (40) at non-singleton dimension 1"
    - paste: "RuntimeError: The expanded size of the tensor (7) must match the existing size (9) at non-singleton
        dimension 1.  Target sizes: [9, 7].  Tensor sizes: [7, 9]"
      cause: misaligned-dimensions
    - paste: "RuntimeError: output with shape [1, 96, 96] doesn't match the broadcast shape [3, 96, 96]"
      cause: image-channels
    - paste: |
        Traceback (most recent call last):
          File "fit.py", line 40, in <module>
            loss = criterion(depth, truth)
          File "/opt/env/site-packages/torch/nn/modules/loss.py", line 535, in forward
            return F.mse_loss(input, target, reduction=self.reduction)
        RuntimeError: The size of tensor a (60) must match the size of tensor b (240) at non-singleton dimension 3
      cause: output-unlike-target
    - paste: |
        Traceback (most recent call last):
          File "encoder.py", line 52, in forward
            embeddings += position_embeddings
        RuntimeError: The size of tensor a (730) must match the size of tensor b (512) at non-singleton dimension 1
      cause: too-many-positions
    - paste: "RuntimeError: The size of tensor a (74) must match the size of tensor b (75) at non-singleton dimension 3"
      cause: rounded-feature-map
    - "RuntimeError: shape mismatch: value tensor of shape [5, 4] cannot be broadcast to indexing result of shape [3, 4]"
    - "IndexError: shape mismatch: indexing tensors could not be broadcast together with shapes [6], [4]"
    - "RuntimeError: expand(torch.FloatTensor{[2, 6]}, size=[6]): the number of sizes provided (1) must be greater or
      equal to the number of dimensions in the tensor (2)"
    - "RuntimeError: Attempting to broadcast a dimension of length 4 at -1! Mismatching argument at index 1 had (4,)"
    - "RuntimeError: inconsistent tensor size, expected tensor [4 x 6] and src [4 x 5] to have the same number of
      elements, but got 24 and 20 elements respectively"
    - "RuntimeError: inconsistent tensor size at /pytorch/torch/lib/TH/generic/THTensorMath.c:846"
    - "RuntimeError: invalid argument 3: sizes do not match at /pytorch/torch/lib/THC/generic/THCTensorMathPointwise.cu:217"
    - "RuntimeError: The size of tensor a (12) must match"
  reject:
    - "ValueError: operands could not be broadcast together with shapes (3,4) (5,)"
    - "IndexError: shape mismatch: indexing arrays could not be broadcast together with shapes (2,) (3,)"
    - "ValueError: shape mismatch: value array of shape (3,) could not be broadcast to indexing result of shape (2,)"
    - "ValueError: non-broadcastable output operand with shape (3,1) doesn't match the broadcast shape (3,4)"
    - "RuntimeError: Sizes of tensors must match except in dimension 1. Expected size 8 but got size 9"
references:
  - https://docs.pytorch.org/docs/stable/notes/broadcasting.html
