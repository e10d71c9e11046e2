format: 1
id: conv-padding-options
title: a convolution's padding does not go with its stride
messages:
  - wording: "padding='same' is not supported for strided convolutions"
    needs: no-rival
  - "output padding must be smaller than either stride or dilation"
  - wording: "negative padding is not supported"
    needs: torch-in-paste
  - "requested an output size of {_:text}, but valid sizes range from"
causes:
  - id: same-with-stride
    title: "`padding=\"same\"` needs a stride of 1"
    clues:
      - message: strided
        say: the layer has `same` padding
        weight: 4
      - message: output|negative
        say: the layer has no `same` padding
        weight: -3
    explain: Unlike Keras, torch takes `same` only where the output can have the input's size.
    fix: Pass `padding=kernel_size // 2`. That can shift the result by a pixel from TensorFlow's, so with ported weights
      pad the input with `F.pad`, putting the odd pixel at the end.
    repro:
      setup: |
        import torch
        from torch import nn
      broken: |
        nn.Conv2d(3, 8, 3, stride=2, padding="same")
      fixed: |
        nn.Conv2d(3, 8, 3, stride=2, padding=1)
  - id: unreachable-output
    title: a transposed convolution cannot give that size
    clues:
      - message: output
        say: the message is about the output's size
        weight: 4
      - message: strided|negative
        say: the message is about the input's padding
        weight: -3
    explain: "`output_padding` and `output_size` only choose among the sizes that the stride makes ambiguous. With a
      stride of 1 there is just one."
    fix: Keep `output_padding` below the stride. To reach another size, change the stride, kernel or padding, or resize
      with `F.interpolate`.
    repro:
      setup: |
        import torch
        from torch import nn

        x = torch.rand(1, 3, 4, 4)
      broken: |
        nn.ConvTranspose2d(3, 3, 3, padding=1, output_padding=1)(x)
      fixed: |
        nn.ConvTranspose2d(3, 3, 3, stride=2, padding=1, output_padding=1)(x)
  - id: negative-padding
    title: the formula for the padding went below 0
    clues:
      - message: negative
        say: the padding is negative
        weight: 4
      - message: strided|output
        say: the padding is not negative
        weight: -3
    explain: A formula such as `(kernel_size - stride) // 2` is negative when the stride is larger than the kernel.
    fix: Correct the kernel or the stride. To crop the input, slice it.
    repro:
      setup: |
        import torch
        from torch import nn

        x = torch.rand(1, 3, 16)
      broken: |
        nn.Conv1d(3, 3, 2, stride=4, padding=(2 - 4) // 2)(x)
      fixed: |
        nn.Conv1d(3, 3, 8, stride=4, padding=(8 - 4) // 2)(x)
examples:
  match:
    - paste: "ValueError: padding='same' is not supported for strided convolutions"
      cause: same-with-stride
    - paste: "ValueError: requested an output size of (30, 30), but valid sizes range from [27, 27] to [28, 28]"
      cause: unreachable-output
  reject:
    - "In keras:\nValueError: padding='same' is not supported for strided convolutions"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.nn.Conv2d.html
