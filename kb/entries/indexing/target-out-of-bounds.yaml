format: 1
id: target-out-of-bounds
title: a class label is outside the range of the model's outputs
summary:
  - "the label {label} is outside the range of the model's outputs"
messages:
  - wording: "Target {label:int} is out of bounds"
    needs: no-rival
    type: '^(Error)?$|(Runtime|Index)Error|Exception|torch|c10'
  - wording: "Target {label:int} out of bounds"
    type: '^IndexError$'
    needs: no-rival
  - wording: "cur_target >= 0 && cur_target < n_classes' failed"
    test: not on_gpu
  - wording: "target out of range"
    trace: multi_margin_loss
signs:
  on_gpu:
    - text: 'Criterion\.cu\b|thread: \[\d'
causes:
  - id: too-few-outputs
    title: the last layer has fewer outputs than there are classes
    clues:
      - test: label < 0 or label == 255
        say: "{label} is not an ordinary class number"
        weight: -3
      - test: label == 1
        say: a label of 1 fails only when the model has one output
        weight: 4
    explain:
      - test: label == 1
        say: The output has one score in dimension 1, and cross-entropy needs one for each class, even with two classes.
      - "A label of {label} needs at least {label + 1} scores in dimension 1 of the output."
      - The loss takes labels from 0 to one less than the size of the output's dimension 1.
    fix:
      - test: label == 1
        say: Give the last layer two outputs, or keep one and use `nn.BCEWithLogitsLoss` with float targets. If the
          output is `(batch, 1, classes)`, squeeze dimension 1 instead.
      - Set the last layer's width (`num_classes` or `num_labels`) to the number of classes in the whole data set. A
        sequence output needs its classes in dimension 1, so pass `output.transpose(1, 2)`.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F
        from torch import nn

        x, target = torch.randn(3, 8), torch.tensor([0, 4, 2])
      broken: |
        F.cross_entropy(nn.Linear(8, 3)(x), target)
      fixed: |
        F.cross_entropy(nn.Linear(8, 5)(x), target)
  - id: labels-not-from-zero
    title: the labels start at 1, or have gaps
    clues:
      - code: '(num_classes|n_classes|num_labels) ?= ?(?P<classes>\d+)'
        test: label == classes and label > 1
        say: "the label equals the number of classes, {classes}"
        weight: 3
      - test: label < 0 or label == 255
        say: "{label} is not an ordinary class number"
        weight: -3
    explain: Labels are positions in the output, so n classes must be numbered 0 to n - 1.
    fix: Renumber the labels once, with one mapping for every split. If they run from 1 to n, subtract 1.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F

        output, target = torch.randn(3, 3), torch.tensor([1, 3, 2])
      broken: |
        F.cross_entropy(output, target)
      fixed: |
        F.cross_entropy(output, target - 1)
  - id: marker-label
    title: the label marks padding or unlabelled pixels
    clues:
      - test: label < 0 or label == 255
        say: "{label} is a usual mark for positions with no label"
        weight: 4
    explain: The loss skips only the label given as `ignore_index`, which is -100 by default.
    fix:
      - test: label < 0 or label == 255
        say: "If {label} means no label, pass `ignore_index={label}`. If it is a real class, as in masks of 0 and 255 or
          labels of -1 and 1, renumber it instead, since ignoring it would drop that class from training."
      - Pass the mark as `ignore_index`. Do not do so for a real class, which would then never be trained.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F

        output, target = torch.randn(3, 3), torch.tensor([0, 255, 2])
      broken: |
        F.cross_entropy(output, target)
      fixed: |
        F.cross_entropy(output, target, ignore_index=255)
questions:
  - ask: What are `output.shape` and the distinct labels of the whole data set?
    answers:
      too-few-outputs: the labels start at 0, and there are more of them than `output.shape[1]`
      labels-not-from-zero: their number is right, but they start at 1 or skip values
      marker-label: one stands apart, such as -1 or 255
examples:
  match:
    - "IndexError: Target 12 is out of bounds."
    - paste: "IndexError: Target 1 is out of bounds."
      cause: too-few-outputs
    - paste: "IndexError: Target -1 is out of bounds."
      cause: marker-label
    - paste: |
        net = Classifier(num_classes=6)
        IndexError: Target 6 is out of bounds.
      cause: labels-not-from-zero
    - "RuntimeError: Assertion `cur_target >= 0 && cur_target < n_classes' failed.  at
      THNN/generic/ClassNLLCriterion.c:92"
  reject:
    - "ClassNLLCriterion.cu:56: block: [0,0,0], thread: [9,0,0] Assertion `cur_target >= 0 && cur_target <
      n_classes` failed."
    - "IndexError: index 3 is out of bounds for axis 0 with size 3"
    - "ValueError: Target 12 is out of bounds"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.nn.CrossEntropyLoss.html
