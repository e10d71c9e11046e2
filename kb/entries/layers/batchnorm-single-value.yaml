format: 1
id: batchnorm-single-value
title: a normalization layer got only one value for each channel
summary:
  - "a normalization layer got an input of shape {shape}, which has only one value for each channel"
messages:
  - "Expected more than 1 value per channel"
  - "Expected more than 1 spatial element when training"
details:
  - "when training, got input size {shape:shape}"
signs:
  instance:
    - message: spatial element
    - trace: instance_norm
causes:
  - id: batch-of-one
    title: a training batch holds one sample
    clues:
      - text: 'batch[_ -]?size\W{1,4}1\b'
        test: not instance
        say: the batch size is 1
        weight: 2
      - test: instance
        say: instance norm does not use the batch
        weight: -3
    explain: Batch norm takes each channel's variance over the batch, and one value has none. The last batch of an
      epoch, or one GPU's share of it, can be a single sample.
    fix: Give the training DataLoader `drop_last=True` and at least two samples for each GPU. If only one fits, use
      `nn.GroupNorm` or `nn.LayerNorm`, which needs retraining. Gradient accumulation does not help.
    repro:
      setup: |
        import torch
        from torch import nn
        from torch.utils.data import DataLoader

        norm, data = nn.BatchNorm1d(3), torch.randn(9, 3)
      broken: |
        for batch in DataLoader(data, batch_size=4):
            norm(batch)
      fixed: |
        for batch in DataLoader(data, batch_size=4, drop_last=True):
            norm(batch)
  - id: not-in-eval-mode
    title: the model is still in training mode while it predicts
    clues:
      - trace: [in predict, in inference, in evaluate, in validate, in select_action, in get_action, in summary]
        text: '\bin _?(predict(ion|_step|_one|_image)?\b|inference|evaluate|validate|(select|get)_action|summary)'
        test: not instance
        say: the model is called for a prediction
        weight: 3
      - test: instance
        say: instance norm uses each sample's own statistics in either mode
        weight: -3
    explain: A model starts in training mode, and neither loading weights nor `torch.no_grad()` changes that.
    fix: Call `model.eval()` before predicting, and `model.train()` before training again.
    repro:
      setup: |
        import torch
        from torch import nn

        model = nn.Sequential(nn.Linear(3, 4), nn.BatchNorm1d(4))
      broken: |
        model(torch.randn(1, 3))
      fixed: |
        model.eval()
        model(torch.randn(1, 3))
  - id: map-of-one-pixel
    title: the feature map has shrunk to one position
    clues:
      - test: instance
        say: instance norm takes its statistics over one sample's positions
        weight: 4
      - test: not instance and len(shape) == 2
        say: the input is not a feature map
        weight: -3
    explain: After enough downsampling, or global pooling, a sample has one value for each channel.
    fix: Use larger inputs or one downsampling step fewer, or leave the norm out of that block.
    repro:
      setup: |
        import torch
        from torch import nn

        block = nn.Sequential(nn.Conv2d(3, 4, 4, stride=4), nn.InstanceNorm2d(4))
      broken: |
        block(torch.rand(2, 3, 4, 4))
      fixed: |
        block(torch.rand(2, 3, 8, 8))
questions:
  - ask: Does it fail while training or while predicting?
    answers:
      batch-of-one: while training, at once or on an epoch's last batch
      not-in-eval-mode: while predicting or validating
examples:
  match:
    - "ValueError: Expected more than 1 value per channel when training, got input size torch.Size([1, 256, 1, 1])"
    - paste: |
        Traceback (most recent call last):
          File "serve.py", line 18, in predict
            return net(row[None])
        ValueError: Expected more than 1 value per channel when training, got input size [1, 40]
      cause: not-in-eval-mode
    - paste: "ValueError: Expected more than 1 spatial element when training, got input size torch.Size([4, 512, 1, 1])"
      cause: map-of-one-pixel
  reject:
    - "ValueError: expected 2D or 3D input (got 1D input)"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.nn.BatchNorm1d.html
