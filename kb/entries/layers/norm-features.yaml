format: 1
id: norm-features
title: a normalization layer was built for another number of features
summary:
  - "the layer normalizes trailing dimensions of {normalized}, and got an input of shape {shape}"
  - "the layer was built for {built} features, and its input has {got} in dimension 1"
messages:
  - "running_mean should contain {given:int} elements not {features:int}"
  - wording: "weight should contain {given:int} elements not {features:int}"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "Given normalized_shape={normalized:shape}, expected input with shape"
  - "Expected weight to be a vector of size equal to the number of channels in input"
  - "expected input's size at dim={_:int} to match num_features ({features:int})"
  - "got {given:int}-feature tensor, expected {features:int}"
  - "running_mean should contain {given:int} elements"
details:
  - "but got input of size{shape:shape}"
  - "but got weight of shape [{features:int}] and input of shape {shape:shape}"
  - "to match num_features ({features:int}), but got: {given:int}"
signs:
  layer_norm:
    - message: normalized_shape
let:
  built: [features, "normalized[-1]"]
  got: [given, "shape[-1] if layer_norm else shape[1]"]
causes:
  - id: wrong-num-features
    title: the layer's size is not the width of the layer before it
    clues:
      - test: built not in shape
        say: "no dimension of {shape} is {built}"
        weight: 3
    explain:
      - test: layer_norm
        say: "`normalized_shape` must equal the input's last dimensions."
      - The layer's size must equal dimension 1 of its input, which is the `out_channels` or `out_features` of the layer
        before it.
    fix:
      - "Check any reshape before the layer. If the input is what you meant, build the layer for {got} features, not
        {built}. With pretrained weights, look for parts from different models instead."
      - Check any reshape before the layer. If the input is what you meant, build the layer for its number of features.
    repro:
      setup: |
        import torch
        from torch import nn

        x = nn.Conv2d(3, 16, 3)(torch.rand(2, 3, 8, 8))
      broken: |
        nn.BatchNorm2d(8)(x)
      fixed: |
        nn.BatchNorm2d(16)(x)
  - id: features-in-other-dimension
    title: the features are in another dimension than the layer reads
    clues:
      - test: len(shape) > 2 and built == (shape[1] if layer_norm else shape[-1])
        say: "{shape} has its {built} in another dimension"
        weight: 4
      - text: 'Linear\(\w+, ?(?P<width>\d+)\)\W[^()]{0,60}BatchNorm1d\((?P<norm_width>\d+)'
        test: width == built and norm_width == built
        say: "the Linear layer before it does give {built} features"
        weight: 3
      - test: given == 1
        say: dimension 1 has size 1, as after an `unsqueeze`
        weight: 2
    explain: Batch, group and instance norm read dimension 1. Layer norm reads the last, which is also where Linear
      layers, RNNs and embeddings put their features.
    fix:
      - test: layer_norm
        say: Move the features last and back, as in `norm(x.movedim(1, -1)).movedim(-1, 1)`.
      - Move the features to dimension 1 and back, as in `norm(x.movedim(-1, 1)).movedim(1, -1)`. Resizing the layer
        would normalize each position in place of each feature.
    repro:
      test: not layer_norm
      setup: |
        import torch
        from torch import nn

        norm, x = nn.BatchNorm1d(16), torch.randn(4, 9, 16)
      broken: |
        norm(x)
      fixed: |
        norm(x.movedim(-1, 1)).movedim(1, -1)
  - id: sharded-weights
    title: the layer's weights are sharded, and were not gathered
    clues:
      - test: built == 0
        say: the layer's weight is empty
        weight: 6
      - test: built > 0
        say: the layer's weight has values
        weight: -3
    explain: FSDP and DeepSpeed ZeRO-3 keep a module's weights in pieces until its wrapper's `forward` gathers them.
    fix: Call the wrapped model itself, not one of its inner layers or methods.
    no_repro: It needs a model that is sharded over several processes.
questions:
  - ask: What does `print(x.shape)` show just before the layer?
    answers:
      wrong-num-features: the layer's size is nowhere in it
      features-in-other-dimension: the layer's size is there, in another position
examples:
  match:
    - "RuntimeError: running_mean should contain 96 elements not 48"
    - "RuntimeError: weight should contain 12 elements not 24"
    - paste: "RuntimeError: Given normalized_shape=[96], expected input with shape [*, 96], but got input of
        size[2, 96, 14, 14]"
      cause: features-in-other-dimension
    - paste: "RuntimeError: Expected weight to be a vector of size equal to the number of channels in input, but got
        weight of shape [32] and input of shape [2, 64, 8, 8]"
      cause: wrong-num-features
    - "ValueError: expected input's size at dim=1 to match num_features (3), but got: 4."
  reject:
    - "ValueError: X has 5 features, but StandardScaler is expecting 7 features as input."
    - "ValueError: weight should contain 3 elements not 4"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.nn.BatchNorm1d.html
