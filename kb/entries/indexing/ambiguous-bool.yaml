format: 1
id: ambiguous-bool
title: a tensor that is not one value was used as true or false
messages:
  - "Boolean value of Tensor with more than one value"
  - "bool value of Tensor with more than one value is ambiguous"
  - "value of Tensor with no values is ambiguous"
  - "bool value of Variable objects containing non-empty {_:name} is ambiguous"
  - "bool value of non-empty {_:name} objects is ambiguous"
  - wording: "bool value of {_:name} containing more than one value is ambiguous"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
signs:
  builds_loss:
    - trace: [legacy_get_string, "if size_average and reduce"]
    - text: 'nn\.\w+Loss\([a-z_][\w.]*(\(\))?, ?[a-z_][\w.]*(\(\))?\)'
      test: not in_condition
  in_condition:
    - line: '^\s*(if|elif|while|assert)\b'
causes:
  - id: tensor-in-condition
    title: an `if`, `and`, `or`, `max` or `in` needs one truth value
    clues:
      - line: '\b(if|while|assert)\b.*[<>=]|\b(and|or)\b|(^|[^.\w])(max|min|sorted)\('
        test: not builds_loss
        say: the failing line uses one of Python's own tests
        weight: 3
      - text: '\w\[\w+ ?[<>]=? ?[\w.]+ (and|or) \w+ ?[<>]'
        say: the code joins masks with `and` or `or`
        weight: 3
    explain: Comparing tensors gives a result for each element, and Python cannot tell whether you mean any or all.
    fix: Use `.any()`, `.all()` or `torch.equal` for one answer. To work on each element, use `(a > 0) & (a < 1)`, `|`,
      `torch.where` or `torch.maximum`.
    repro:
      setup: |
        import torch

        x = torch.randn(5)
      broken: |
        x[x > 0 and x < 1] = 1
      fixed: |
        x[(x > 0) & (x < 1)] = 1
  - id: loss-class-called
    title: tensors were passed to a loss's constructor
    clues:
      - test: builds_loss
        say: a loss is being built with tensors as its options
        weight: 6
    explain: "`nn.CrossEntropyLoss` and its kin are classes. Their arguments are options, so the target was read as the
      `size_average` flag."
    fix: Build the loss first and then call it, as in `criterion = nn.CrossEntropyLoss()` and
      `criterion(output, target)`. Check that `criterion = ...` has its parentheses.
    repro:
      setup: |
        import torch
        from torch import nn

        output, target = torch.randn(4, 3), torch.tensor([0, 2, 1, 1])
      broken: |
        criterion = nn.CrossEntropyLoss
        criterion(output, target)
      fixed: |
        criterion = nn.CrossEntropyLoss()
        criterion(output, target)
  - id: meant-is-none
    title: "`if tensor:` is used to ask whether a tensor was given"
    clues:
      - line: '\bif (not )?[\w.]+( else\b|:)'
        test: not builds_loss
        say: the failing line tests a bare name
        weight: 4
    explain: Unlike a list, a tensor is not true just because it has elements. The same error comes when a tensor lands
      in a flag's place among positional arguments, such as `bias` of `nn.Linear`.
    fix: Write `if x is not None:`, or `if x.numel():` to test for emptiness. If the name is a flag, pass the caller's
      arguments by keyword.
    repro:
      setup: |
        import torch

        x, mask = torch.rand(3), torch.ones(3)
      broken: |
        if mask:
            x = x * mask
      fixed: |
        if mask is not None:
            x = x * mask
questions:
  - ask: What is on the failing line?
    answers:
      tensor-in-condition: a comparison, `and`, `or`, `in` or Python's `max`
      loss-class-called: a call of a loss
      meant-is-none: "`if x:` or `if not x:`"
examples:
  match:
    - paste: |
        Traceback (most recent call last):
          File "gate.py", line 9, in forward
            if scores > 0.5:
        RuntimeError: Boolean value of Tensor with more than one value is ambiguous
      cause: tensor-in-condition
    - paste: |
        cost = nn.MSELoss(guess, truth)
        RuntimeError: bool value of Tensor with more than one value is ambiguous
      cause: loss-class-called
    - paste: |
        Traceback (most recent call last):
          File "gate.py", line 12, in forward
            if not hidden:
        RuntimeError: Boolean value of Tensor with no values is ambiguous
      cause: meant-is-none
    - "RuntimeError: bool value of Variable objects containing non-empty torch.ByteTensor is ambiguous"
  reject:
    - "ValueError: The truth value of an array with more than one element is ambiguous. Use a.any() or a.all()"
    - "ValueError: The bool value of Series containing more than one value is ambiguous"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.where.html
