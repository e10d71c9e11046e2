format: 1
id: ctc-loss-arguments
title: the CTC loss's lengths or blank do not fit its input
summary:
  - "an input length is {length}, and the CTC loss finds only {steps} steps in the model's output"
messages:
  - wording: "input_lengths must be of size batch_size"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - wording: "target_lengths must be of size batch_size"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "Expected input_lengths to have value at most {steps:int}, but got value {length:int}"
  - wording: "Expected tensor to have size at least {_:int} at dimension 1, but got size"
    message: ctc_loss
  - wording: "Expected tensor to have size {_:int} at dimension 0, but got size"
    message: ctc_loss
  - "blank must be in label range"
signs:
  blank:
    - message: blank must
  count:
    - message: of size batch_size
  too_long:
    - message: value at most
causes:
  - id: batch-first-input
    title: the input has its batch first
    clues:
      - test: count
        say: the number of lengths is not the size of dimension 1
        weight: 3
      - test: not count and not too_long
        say: the input's layout was accepted
        weight: -3
    explain: The loss takes `(steps, batch, classes)`, and one length for each sample.
    fix: Pass `log_probs.transpose(0, 1)`, and build the lengths from this batch, since the last is smaller. Under
      `DataParallel`, return the batch first from the model and transpose outside it.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F

        log_probs, targets = torch.randn(2, 9, 5).log_softmax(2), torch.tensor([[1, 2], [3, 4]])
      broken: |
        F.ctc_loss(log_probs, targets, [9, 9], [2, 2])
      fixed: |
        F.ctc_loss(log_probs.transpose(0, 1), targets, [9, 9], [2, 2])
  - id: wrong-lengths
    title: the lengths were measured on other tensors than those passed
    clues:
      - test: not count and not blank
        say: a length does not fit its tensor
        weight: 3
      - test: count or blank
        say: the lengths' values were not checked
        weight: -3
    explain: "`input_lengths` counts the model's output steps, after any stride or pooling. `target_lengths` counts
      each sample's labels, without padding."
    fix: Put the input lengths through the same downsampling as the data. Pass the targets as `(batch, longest)`, or
      joined into one vector whose length is the sum of `target_lengths`.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F

        frames, stride = torch.tensor([18, 16]), 2
        log_probs, targets = torch.randn(9, 2, 5).log_softmax(2), torch.tensor([[1, 2], [3, 4]])
      broken: |
        F.ctc_loss(log_probs, targets, frames, torch.tensor([2, 2]))
      fixed: |
        F.ctc_loss(log_probs, targets, frames // stride, torch.tensor([2, 2]))
  - id: no-output-for-blank
    title: the model has no output for the blank
    clues:
      - test: blank
        say: "`blank` is not one of the model's classes"
        weight: 4
      - test: not blank
        say: the message is not about the blank
        weight: -3
    explain: The blank is a class of its own, so `blank` must be from 0 to one less than the output's last dimension.
    fix: Give the last layer one output for each symbol, plus one. With n outputs, `blank` is at most n - 1, and no
      target may use its number.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F
        from torch import nn

        x, targets = torch.randn(9, 2, 8), torch.tensor([[0, 1], [2, 3]])
      broken: |
        F.ctc_loss(nn.Linear(8, 4)(x).log_softmax(2), targets, [9, 9], [2, 2], blank=4)
      fixed: |
        F.ctc_loss(nn.Linear(8, 4 + 1)(x).log_softmax(2), targets, [9, 9], [2, 2], blank=4)
examples:
  match:
    - paste: "RuntimeError: input_lengths must be of size batch_size"
      cause: batch-first-input
    - paste: "RuntimeError: Expected input_lengths to have value at most 120, but got value 240 (while checking
        arguments for ctc_loss_gpu)"
      cause: wrong-lengths
    - "RuntimeError: Expected tensor to have size at least 30 at dimension 1, but got size 25 for argument #2 'targets'
      (while checking arguments for ctc_loss_cpu)"
    - paste: "RuntimeError: blank must be in label range"
      cause: no-output-for-blank
  reject:
    - "InvalidArgumentError: Not enough time for target transition sequence (required: 9, available: 6)"
    - "ValueError: input_lengths must be of size batch_size"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.nn.CTCLoss.html
