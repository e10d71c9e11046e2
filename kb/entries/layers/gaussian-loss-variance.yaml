format: 1
id: gaussian-loss-variance
title: "`GaussianNLLLoss` got variances that it cannot use"
messages:
  - wording: "var has negative entry/entries"
    message: '\bvar\b'
  - wording: "var is of incorrect size"
    message: '\bvar\b'
causes:
  - id: raw-output
    title: the variances are a layer's raw output
    clues:
      - message: negative
        say: some are negative
        weight: 4
    explain: A linear layer gives values of either sign.
    fix: Pass them through `F.softplus`, or predict a log-variance and take its `exp()`.
    repro:
      setup: |
        import torch
        from torch import nn

        mean, target, raw = torch.zeros(3), torch.ones(3), -torch.ones(3)
      broken: |
        nn.GaussianNLLLoss()(mean, target, raw)
      fixed: |
        nn.GaussianNLLLoss()(mean, target, nn.functional.softplus(raw))
  - id: other-shape
    title: the variances do not have the means' shape
    clues:
      - message: incorrect size
        say: the message is about their size
        weight: 4
    explain: There is one for each mean, or one for each row.
    fix: Expand them with `var.expand_as(mean)`.
    repro:
      setup: |
        import torch
        from torch import nn

        mean, var = torch.zeros(4, 3), torch.ones(3)
      broken: |
        nn.GaussianNLLLoss()(mean, mean, var)
      fixed: |
        nn.GaussianNLLLoss()(mean, mean, var.expand_as(mean))
examples:
  match:
    - paste: "ValueError: var has negative entry/entries"
      cause: raw-output
  reject:
    - "ValueError: covar is of incorrect size"
