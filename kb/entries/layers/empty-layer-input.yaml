format: 1
id: empty-layer-input
title: a layer got, or was asked for, a tensor with a size of 0
messages:
  - wording: "Input and output sizes should be greater than 0"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "Expected sequence length to be larger than 0 in RNN"
  - "Cannot pack empty tensors"
  - "Expected input to have non-zero size for non-batch dimensions"
  - "Only zero batch or zero channel inputs are supported"
  - wording: "non-empty vector or matrix expected"
    needs: torch-in-paste
  - wording: "(batch mode) tensor expected for input"
    test: empty
  - wording: "(batch mode) tensor with optional 0 dim batch size for input"
    test: empty
  - wording: "3D or 4D input tensor expected but got"
    test: empty
signs:
  empty:
    - message: 'but got:? ?\[([\d, x]*[, ])?0\b'
  zero_input:
    - message: 'input \([^)]*: 0\b'
  zero_output:
    - message: 'output \([^)]*: 0\b'
causes:
  - id: empty-sample
    title: the crop, sequence or selection is empty
    clues:
      - test: not zero_output or zero_input
        say: the input has a size of 0
        weight: 4
      - test: zero_output and not zero_input
        say: only the output has a size of 0
        weight: -3
    explain: A slice that starts past the end gives an empty tensor without an error. So do a box outside its image, an
      empty text and a filter that keeps nothing.
    fix: Print the shape and the sample's name before the layer. Clip boxes to the image, and leave out samples with
      nothing in them.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F

        image = torch.rand(1, 3, 32, 32)
        left, right = 40, 48
      broken: |
        F.interpolate(image[..., left:right], size=(8, 8))
      fixed: |
        left = min(left, image.shape[-1] - 1)
        F.interpolate(image[..., left:right], size=(8, 8))
  - id: rounded-to-zero
    title: the size asked for was rounded down to 0
    clues:
      - test: zero_output and not zero_input
        say: only the output has a size of 0
        weight: 4
      - test: not zero_output or zero_input
        say: the input has a size of 0
        weight: -3
    explain: A size that is scaled down, or rounded down to a multiple of the stride, becomes 0 when the input is small.
      So does one whose option was left at 0.
    fix: Print the `size` or `scale_factor`. Use a larger input, or keep each side at 1 or more.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F

        x = torch.rand(1, 3, 2, 2)
      broken: |
        F.interpolate(x, size=[side // 4 for side in x.shape[2:]])
      fixed: |
        F.interpolate(x, size=[max(1, side // 4) for side in x.shape[2:]])
examples:
  match:
    - paste: "RuntimeError: Input and output sizes should be greater than 0, but got input (H: 0, W: 37) output (H: 96,
        W: 96)"
      cause: empty-sample
    - paste: "RuntimeError: Input and output sizes should be greater than 0, but got input (H: 3, W: 3) output (H: 0, W:
        0)"
      cause: rounded-to-zero
    - "RuntimeError: Expected sequence length to be larger than 0 in RNN"
    - "RuntimeError: invalid argument 2: non-empty 3D or 4D input tensor expected but got: [0 x 8 x 14 x 14]"
    - "RuntimeError: Expected 3D or 4D (batch mode) tensor with optional 0 dim batch size for input, but got:[1, 3, 0,
      8]"
  reject:
    - "ValueError: Input and output sizes should be greater than 0"
