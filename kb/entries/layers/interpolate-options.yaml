format: 1
id: interpolate-options
title: the options given to `interpolate` or `Upsample` do not go together
messages:
  - wording: "align_corners option can only be set with the interpolating modes"
    needs: no-rival
  - wording: "either size or scale_factor should be defined"
    needs: no-rival
  - wording: "only one of size or scale_factor should be defined"
    needs: no-rival
  - "Anti-alias option is restricted to bilinear"
  - "Anti-alias option is only supported for bilinear"
signs:
  sizes:
    - message: size or scale
causes:
  - id: option-of-other-mode
    title: the option belongs to another mode
    clues:
      - test: not sizes
        say: the mode does not take this option
        weight: 4
      - test: sizes
        say: the message is about the size
        weight: -3
    explain: The default mode is `nearest`. It and `area` refuse `align_corners`, even when it is False. `antialias`
      needs a 4-dimensional input and a mode such as `bilinear`.
    fix: Leave the option out, or pass `mode="bilinear"`. Keep `nearest` for masks of labels.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F

        x = torch.rand(1, 3, 4, 4)
      broken: |
        F.interpolate(x, size=8, align_corners=False)
      fixed: |
        F.interpolate(x, size=8, mode="bilinear", align_corners=False)
  - id: size-and-scale
    title: both a size and a scale were given, or neither
    clues:
      - test: sizes
        say: the message is about the size
        weight: 4
      - test: not sizes
        say: the mode does not take this option
        weight: -3
    explain: Exactly one of the two sets the output's size. The first positional argument of `nn.Upsample` is `size`,
      and the second is `scale_factor`.
    fix: Pass one of them by name, and check that it is not None. Write a height and width as one tuple.
    repro:
      setup: |
        import torch
        from torch import nn

        x = torch.rand(1, 3, 4, 4)
      broken: |
        nn.Upsample(8, 8)(x)
      fixed: |
        nn.Upsample(size=(8, 8))(x)
examples:
  match:
    - paste: "ValueError: align_corners option can only be set with the interpolating modes: linear | bilinear | bicubic
        | trilinear"
      cause: option-of-other-mode
    - paste: "ValueError: only one of size or scale_factor should be defined"
      cause: size-and-scale
  reject:
    - "In paddle:\nValueError: Only one of size or scale_factor should be defined."
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.interpolate.html
