format: 1
id: groups-not-divisible
title: the channels cannot be split evenly into the layer's groups
summary:
  - "{channels} channels cannot be split evenly into {groups} groups"
  - "an input of shape {shape} has channels that cannot be split evenly into {groups} groups"
messages:
  - wording: "in_channels must be divisible by groups"
    needs: no-rival
  - wording: "out_channels must be divisible by groups"
    needs: no-rival
  - "num_channels must be divisible by num_groups"
  - "num_channels ({channels:int}) must be divisible by num_groups ({groups:int})"
  - "Expected number of channels in input to be divisible by num_groups"
  - "Given groups={groups:int}, expected weight to be divisible by"
  - "Given groups={groups:int}, expected weight to be at least"
details:
  - "but got input of shape {shape:shape} and num_groups={groups:int}"
signs:
  group_norm:
    - message: num_groups
causes:
  - id: convolution-groups
    title: a convolution's `groups` does not divide both of its channel counts
    clues:
      - test: not group_norm
        say: the error comes from a convolution
        weight: 3
      - test: group_norm
        say: the error comes from group norm
        weight: -3
    explain: Each group has an equal share of the input and output channels. Scaling or pruning a model's width, or
      passing another option in the place of `groups`, breaks that.
    fix: Make both counts multiples of `groups`. A depthwise layer has `groups=in_channels`, and a 1x1 convolution after
      it changes the width. With `F.conv2d`, its weight is `(channels, 1, height, width)`.
    repro:
      setup: |
        from torch import nn
      broken: |
        layer = nn.Conv2d(16, 24, 3, groups=16)
      fixed: |
        layer = nn.Sequential(nn.Conv2d(16, 16, 3, groups=16), nn.Conv2d(16, 24, 1))
  - id: norm-groups
    title: group norm's number of groups does not divide the channels
    clues:
      - test: group_norm
        say: the error comes from group norm
        weight: 3
      - test: not group_norm
        say: the error comes from a convolution
        weight: -3
    explain: "`nn.GroupNorm` takes the groups first and the channels second, and reads the channels from dimension 1.
      Many models fix the groups at 32."
    fix:
      - test: groups > channels and groups % channels == 0
        say: "If the arguments are swapped, write `nn.GroupNorm({channels}, {groups})`. If the layer really has
          {channels} channels, use a number of groups that divides that."
      - Use a number of groups that divides every width in the model, or widths that are multiples of it. Check that the
        input has its channels in dimension 1.
    repro:
      setup: |
        from torch import nn
      broken: |
        norm = nn.GroupNorm(32, 48)
      fixed: |
        norm = nn.GroupNorm(16, 48)
examples:
  match:
    - paste: "ValueError: out_channels must be divisible by groups"
      cause: convolution-groups
    - paste: "ValueError: num_channels (40) must be divisible by num_groups (32)"
      cause: norm-groups
    - "RuntimeError: Expected number of channels in input to be divisible by num_groups, but got input of shape
      [2, 5, 3] and num_groups=2"
    - "RuntimeError: Given groups=3, expected weight to be at least 3 at dimension 0, but got weight of size
      [1, 1, 5, 5]"
  reject:
    - "ValueError: The number of filters must be evenly divisible by the number of groups."
    - "In paddle:\nValueError: in_channels must be divisible by groups."
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.nn.Conv2d.html
