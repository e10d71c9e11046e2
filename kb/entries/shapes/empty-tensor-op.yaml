format: 1
id: empty-tensor-op
title: an operation that needs at least one element got none
summary:
  - test: no_tensors
    say: an empty list was given to an operation that joins tensors
messages:
  - "expected a non-empty list of Tensors"
  - "stack expects a non-empty TensorList"
  - "There were no tensor arguments to this function"
  - wording: "received an empty list of sequences"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "Expected reduction dim to be specified for input.numel() == 0"
  - "Expected reduction dim {_:int} to have non-zero size"
  - "cannot perform reduction function {_:name} on tensor with no elements"
  - "on a tensor with no elements because the operation does not have an identity"
  - wording: "operation does not have an identity"
    needs: torch-in-paste
  - "quantile() input tensor must be non-empty"
  - "Can not infer total number of classes from empty tensor"
  - "cannot unsqueeze empty tensor"
signs:
  no_tensors:
    - message: 'non-empty (list|TensorList)|no tensor arguments|empty list of'
causes:
  - id: nothing-collected
    title: the loop that fills the list added nothing
    clues:
      - test: no_tensors
        say: the list of tensors is empty
        weight: 3
      - test: not no_tensors
        say: there is a tensor, but it has no elements
        weight: -3
    explain: The loop may never have run, because a path matched no files or `drop_last=True` dropped the only batch. Or
      a condition skipped every item, as when nothing is detected.
    fix: Print the length of what the loop runs over, and mend the path, split or filter that left it empty. If having
      no results is normal, test `if tensors:` before joining them.
    repro:
      setup: |
        import torch
        from torch.utils.data import DataLoader

        data = torch.randn(5, 3)
      broken: |
        torch.cat([batch for batch in DataLoader(data, batch_size=8, drop_last=True)])
      fixed: |
        torch.cat([batch for batch in DataLoader(data, batch_size=8)])
  - id: nothing-selected
    title: a mask or slice selected nothing, or the sample has no annotations
    clues:
      - test: not no_tensors
        say: the tensor has no elements
        weight: 3
      - test: no_tensors
        say: there is no tensor at all
        weight: -3
    explain: An empty tensor has no largest or smallest value. Images with no boxes, thresholds that nothing passes and
      comparisons with NaN all give one.
    fix: Test `x.numel()` first, and decide what an empty case should give. If every sample is empty, check that the
      labels load, and that the model's output is not NaN.
    repro:
      setup: |
        import torch

        scores = torch.tensor([0.1, 0.3])
        kept = scores[scores > 0.5]
      broken: |
        best = kept.max()
      fixed: |
        best = kept.max() if kept.numel() else None
examples:
  match:
    - paste: "RuntimeError: torch.cat(): expected a non-empty list of Tensors"
      cause: nothing-collected
    - "RuntimeError: stack expects a non-empty TensorList"
    - "NotImplementedError: There were no tensor arguments to this function (e.g., you passed an empty list of Tensors),
      but no fallback function is registered for schema aten::_cat."
    - paste: "RuntimeError: max(): Expected reduction dim to be specified for input.numel() == 0."
      cause: nothing-selected
    - "IndexError: argmax(): Expected reduction dim 1 to have non-zero size."
    - "RuntimeError: cannot perform reduction function max on tensor with no elements because the operation does not
      have an identity"
  reject:
    - "ValueError: zero-size array to reduction operation maximum which has no identity"
    - "ValueError: need at least one array to stack"
    - "ValueError: the aligner received an empty list of sequences"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.cat.html
