format: 1
id: loss-batch-size
title: the model's output and the target have different numbers of rows
summary:
  - "the loss got {rows} rows of output and {targets} targets"
messages:
  - "Expected input batch_size ({rows:int}) to match target batch_size ({targets:int})"
  - "to match target batch_size ({targets:int})"
  - "Assertion `THIndexTensor_(size)(target, 0) == batch_size' failed"
  - "mismatch between the batch size of input ({rows:int}) and that of target ({targets:int})"
  - "Expected input batch_size ({rows:int}) to match target"
signs:
  token_loss:
    - line: 'logits\.(view|reshape)\(-1|shift_logits'
    - trace: [ForCausalLMLoss]
causes:
  - id: reshape-changed-batch
    title: a `view(-1, n)` in the model changed the batch size
    clues:
      - code: '\.(view|reshape)\(-1, ?\d( ?\*|\d)'
        test: not token_loss
        say: the code reshapes with -1 in place of the batch size
        weight: 3
      - test: targets > 0 and rows > targets and rows % targets == 0 and not token_loss
        say: "each sample has become {rows // targets} rows"
    explain: With -1 first, a wrong `n` raises no error. The values are spread over another number of rows, which mixes
      the samples.
    fix: Flatten with `x.flatten(1)`, which keeps the batch, and set the next Linear layer's `in_features` to the width
      that results. Do not trim or repeat the targets to fit.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F
        from torch import nn

        maps, target = torch.randn(4, 8, 6, 6), torch.tensor([0, 1, 2, 1])
      broken: |
        F.cross_entropy(nn.Linear(72, 3)(maps.view(-1, 72)), target)
      fixed: |
        F.cross_entropy(nn.Linear(288, 3)(maps.flatten(1)), target)
  - id: steps-unlike-labels
    title: the output has a row for each token or step, and the labels do not
    clues:
      - test: token_loss
        say: the loss flattens a model's logits
        weight: 3
      - code: 'nn\.(LSTM|GRU|RNN)\('
        say: the model is recurrent
        weight: 2
    explain: A sequence model gives an output at each step. One label a sequence needs one output a sequence, and one
      label a token needs labels as long as the input.
    fix:
      - test: token_loss
        say: For a causal or masked language model, or token tagging, give `labels` the shape of `input_ids`, with -100
          where there is no loss. For one class a text, use a sequence classification head and class numbers.
      - For one label a sequence, use the last step, which is `output[:, -1]` with `batch_first=True`. For one a step,
        pass `output.flatten(0, 1)` and `target.flatten()`.
    repro:
      test: not token_loss
      setup: |
        import torch
        import torch.nn.functional as F
        from torch import nn

        output, _ = nn.GRU(5, 3, batch_first=True)(torch.randn(4, 7, 5))
        target = torch.tensor([0, 1, 2, 1])
      broken: |
        F.cross_entropy(output.flatten(0, 1), target)
      fixed: |
        F.cross_entropy(output[:, -1], target)
  - id: flattened-target
    title: a one-hot or per-pixel target was flattened
    clues:
      - test: rows > 1 and targets > rows and targets % rows == 0
        say: "there are exactly {targets // rows} target values for each row"
        weight: 2
      - test: rows > targets
        say: there are fewer targets than rows
        weight: -3
    explain: The loss takes one class number for each row. Flattening a target that has several values for each sample
      multiplies its length.
    fix: Turn one-hot rows into class numbers with `target.argmax(dim=1)`. If a sample can have several labels, use
      `nn.BCEWithLogitsLoss` and do not flatten.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F

        output, target = torch.randn(4, 3), F.one_hot(torch.tensor([0, 1, 2, 1]))
      broken: |
        F.cross_entropy(output, target.view(-1))
      fixed: |
        F.cross_entropy(output, target.argmax(dim=1))
  - id: other-batch
    title: the output and the target do not come from the same batch
    clues:
      - test: rows == 1 or targets <= 1
        say: one of the two holds a single sample at most
        weight: 2
    explain: The target may be left over from another loop, built for a fixed batch size, or not sliced as the input
      was. A stray `unsqueeze(0)` also turns a batch into one row.
    fix: Print the shapes of the input, the output and the target. All three must start with the same number.
    repro:
      setup: |
        import torch
        import torch.nn.functional as F

        outputs = torch.randn(10, 2).split(4)
      broken: |
        for output in outputs:
            F.cross_entropy(output, torch.ones(4, dtype=torch.long))
      fixed: |
        for output in outputs:
            F.cross_entropy(output, torch.ones(len(output), dtype=torch.long))
questions:
  - ask: What are the shapes of the model's input, its output and the target?
    answers:
      reshape-changed-batch: the output's first size is not the input's
      steps-unlike-labels: the output has a sequence length that the target lacks or does not share
      flattened-target: the target has several values for each sample
      other-batch: the input and the target already differ
examples:
  match:
    - paste: |
        x = x.view(-1, 400)
        ValueError: Expected input batch_size (288) to match target batch_size (32).
      cause: reshape-changed-batch
    - paste: |
        Traceback (most recent call last):
          File "lm.py", line 88, in forward
            loss = loss_fct(shift_logits, shift_labels)
        ValueError: Expected input batch_size (1016) to match target batch_size (248).
      cause: steps-unlike-labels
    - paste: "ValueError: Expected input batch_size (16) to match target batch_size (80)."
      cause: flattened-target
  reject:
    - "ValueError: Found input variables with inconsistent numbers of samples: [40, 32]"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.nn.CrossEntropyLoss.html
