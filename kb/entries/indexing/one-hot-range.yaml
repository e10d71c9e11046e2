format: 1
id: one-hot-range
title: "`one_hot` got a label outside 0 to `num_classes - 1`"
messages:
  - "Class values must be smaller than num_classes"
  - wording: "Class values must be non-negative"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
signs:
  negative:
    - message: non-negative
causes:
  - id: label-too-large
    title: a label is at least `num_classes`
    clues:
      - test: not negative
        say: the largest label was refused
        weight: 3
      - test: negative
        say: the label is negative
        weight: -3
    explain: Labels that start at 1, a background class that was not counted, and masks stored as 0 and 255 all go past
      the last class.
    fix: Print `labels.unique()`. Renumber the classes from 0, or raise `num_classes` if a class was left out. Resize
      masks with `nearest`, so that no new values appear. If 255 means no label, mask those positions out.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F

        labels = torch.tensor([1, 3, 2])
      broken: |
        F.one_hot(labels, num_classes=3)
      fixed: |
        F.one_hot(labels - 1, num_classes=3)
  - id: ignored-label
    title: a negative label marks padding or positions to ignore
    clues:
      - test: negative
        say: a label is negative
        weight: 3
      - test: not negative
        say: the label is too large
        weight: -3
    explain: Unlike the losses, `one_hot` has no `ignore_index`. NaN cast to an integer can be negative too.
    fix: Replace the marks before encoding, and zero their rows afterwards, so that they do not count as class 0. If -1
      is a real class, renumber it instead.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F

        labels = torch.tensor([1, -100, 2])
      broken: |
        F.one_hot(labels, 3)
      fixed: |
        F.one_hot(labels.clamp(min=0), 3) * (labels >= 0).unsqueeze(-1)
examples:
  match:
    - paste: "RuntimeError: Class values must be smaller than num_classes."
      cause: label-too-large
    - paste: "RuntimeError: Class values must be non-negative."
      cause: ignored-label
  reject:
    - "IndexError: Target 7 is out of bounds."
    - "ValueError: Class values must be non-negative integers"
references:
  - https://docs.pytorch.org/docs/stable/nn.html
