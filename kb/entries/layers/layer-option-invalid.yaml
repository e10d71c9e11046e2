format: 1
id: layer-option-invalid
title: a layer or a loss was given a setting that it does not take
summary:
  - "`{value}` is not a reduction that this loss has"
needs: no-rival
messages:
  - "dropout probability has to be between 0 and 1"
  - "{value:name} is not a valid value for reduction"
  - "Padding_idx must be within num_embeddings"
  - "non-positive stride is not supported"
  - wording: "stride should not be zero"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - wording: "stride should be greater than zero"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - wording: "kernel size should be greater than zero"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "dropout should be a number in range [0, 1]"
  - "Invalid padding string '{_:name}', should be one of"
  - wording: "padding_mode must be one of"
    message: '(?-i)zeros|but got padding.mode'
  - wording: "padding_mode must be one of"
    needs: torch-in-paste
  - "padding mode is supported for ConvTranspose"
  - "Unrecognised padding mode"
  - "activation should be relu/gelu, not"
  - wording: "Unsupported nonlinearity"
    needs: torch-in-trace
  - "hidden_size should be of type int, got"
  - "hidden_size must be greater than zero"
  - wording: "groups must be a positive integer"
    message: '^\W?groups'
    innermost: '^$'
  - wording: "groups must be a positive integer"
    needs: torch-in-trace
causes:
  - id: dropout-rate
    title: the dropout rate is not a fraction
    clues:
      - message: dropout (prob|should)
        say: the message is about dropout
        weight: 4
    explain: The first argument is the share of values to drop, from 0 to 1. It is neither a percentage nor a number of
      features.
    fix: Pass a fraction, such as `nn.Dropout(0.2)`. If it comes through a constructor, pass it by name.
    repro:
      setup: |
        import torch
        from torch import nn
      broken: |
        nn.Dropout(20)
      fixed: |
        nn.Dropout(0.2)
  - id: reduction-name
    title: the loss has no reduction of that name
    clues:
      - message: for reduction
        say: the message is about `reduction`
        weight: 4
    explain: Losses take the strings `"mean"`, `"sum"` and `"none"`. Only `KLDivLoss` also takes `"batchmean"`.
    fix: Pass one of those, with `"none"` in quotes. If a current name is refused, the installed torch is from before
      1.0.
    repro:
      setup: |
        import torch
        from torch import nn

        x = torch.ones(3)
      broken: |
        nn.MSELoss(reduction=None)(x, x)
      fixed: |
        nn.MSELoss(reduction="none")(x, x)
  - id: padding-index
    title: the padding token is not in the embedding's table
    clues:
      - message: Padding.idx
        say: the message is about `padding_idx`
        weight: 4
    explain: Rows count from 0, so a padding token that was added after the vocabulary needs one more row.
    fix: Build the table with `len(tokenizer)` rows, or `vocabulary + 1`. For a pretrained model, check that
      `pad_token_id` in its configuration is below `vocab_size`.
    repro:
      setup: |
        import torch
        from torch import nn

        vocabulary = 10
      broken: |
        nn.Embedding(vocabulary, 4, padding_idx=vocabulary)
      fixed: |
        nn.Embedding(vocabulary + 1, 4, padding_idx=vocabulary)
  - id: zero-stride
    title: a stride or a kernel size is zero
    clues:
      - message: stride|kernel size
        say: the message is about the window
        weight: 4
    explain: The third and fourth arguments of a convolution are the kernel size and the stride, so a padding of 0
      passed by position lands there. A size worked out with `//` also becomes 0 on a small input.
    fix: Pass `stride=` and `padding=` by name, and print any that are computed. To pool to a fixed size, use
      `AdaptiveAvgPool2d`.
    repro:
      setup: |
        import torch
        from torch import nn

        image = torch.rand(1, 3, 8, 8)
      broken: |
        nn.Conv2d(3, 4, 3, 0)(image)
      fixed: |
        nn.Conv2d(3, 4, 3, padding=0)(image)
  - id: mode-name
    title: torch has no mode of that name
    clues:
      - message: padding.(mode|string)|activation should|nonlinearity
        say: the message is about a named choice
        weight: 4
    explain: The names are lower-case, and differ from NumPy's and TensorFlow's.
    fix:
      - message: activation should
        say: Pass the function itself, as in `activation=F.silu`.
      - message: nonlinearity
        say: There is no gain for it. `"relu"` is the usual stand-in for similar activations.
      - message: for ConvTranspose
        say: Pad the input yourself with `F.pad`, and crop the result.
      - Layers take `padding="same"` or `"valid"`, and `padding_mode="zeros"`, `"reflect"`, `"replicate"` or
        `"circular"`. `F.pad` calls the first of those `"constant"`.
    repro:
      message: padding string
      setup: |
        import torch
        from torch import nn
      broken: |
        nn.Conv2d(3, 8, 3, padding="SAME")
      fixed: |
        nn.Conv2d(3, 8, 3, padding="same")
  - id: size-not-a-count
    title: a size is not a whole number above zero
    clues:
      - message: hidden.size|groups must
        say: the message is about a size
        weight: 4
    explain: "`/` and hyperparameter searches give floats, and `//` can give 0."
    fix: Print the value, pass it by name, and convert it with `int(...)`.
    repro:
      setup: |
        import torch
        from torch import nn

        width = 16
      broken: |
        nn.LSTM(4, width / 2)
      fixed: |
        nn.LSTM(4, width // 2)
examples:
  match:
    - paste: "ValueError: dropout probability has to be between 0 and 1, but got 20"
      cause: dropout-rate
    - paste: "ValueError: None is not a valid value for reduction"
      cause: reduction-name
    - paste: "AssertionError: Padding_idx must be within num_embeddings"
      cause: padding-index
    - paste: "RuntimeError: non-positive stride is not supported"
      cause: zero-stride
    - paste: "ValueError: Invalid padding string 'SAME', should be one of {'same', 'valid'}"
      cause: mode-name
  reject:
    - "ValueError: Kernel size should be greater than zero and odd"
    - "ValueError: padding_mode must be one of 'pkcs7', 'none'"
    - "ValueError: n_groups must be a positive integer, got 0"
