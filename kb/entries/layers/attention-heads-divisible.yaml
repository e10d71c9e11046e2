format: 1
id: attention-heads-divisible
title: the attention width cannot be split evenly among the heads
summary:
  - "a width of {width} cannot be split evenly among {heads} attention heads"
messages:
  - wording: "embed_dim must be divisible by num_heads"
    needs: no-rival
  - "embed_dim {width:int} not divisible by num_heads {heads:int}"
  - wording: "The hidden size ({width:int}) is not a multiple of the number of attention heads ({heads:int})"
    needs: no-rival
  - wording: "hidden_size must be divisible by num_heads"
    needs: no-rival
details:
  - "(got `embed_dim`: {width:int} and `num_heads`: {heads:int})"
  - "(got `hidden_size`: {width:int} and `num_heads`: {heads:int})"
causes:
  - id: width-not-a-multiple
    title: the model's width is not a multiple of its number of heads
    explain: Each head takes an equal share of the features. A width that is just the data's number of columns, or that
      was changed without the number of heads, rarely divides.
    fix:
      - "Use a width of {(width // heads + 1) * heads}, or a number of heads that divides {width}. Map raw features to
        that width with a Linear layer. With pretrained weights, keep both as the checkpoint's configuration has them."
      - Choose `embed_dim` (`d_model`) as a multiple of `num_heads` (`nhead`), and map raw features to that width with a
        Linear layer. With pretrained weights, keep both as the checkpoint's configuration has them.
    repro:
      setup: |
        import torch
        from torch import nn

        x = torch.randn(5, 3, 7)
      broken: |
        model = nn.TransformerEncoderLayer(d_model=7, nhead=4)
        model(x)
      fixed: |
        model = nn.Sequential(nn.Linear(7, 16), nn.TransformerEncoderLayer(d_model=16, nhead=4))
        model(x)
examples:
  match:
    - "AssertionError: embed_dim must be divisible by num_heads"
    - "ValueError: embed_dim must be divisible by num_heads (got `embed_dim`: 500 and `num_heads`: 12)."
    - "ValueError: The hidden size (256) is not a multiple of the number of attention heads (12)"
  reject:
    - "ValueError: Total number of attention heads (28) must be divisible by tensor parallel size (8)."
    - "In paddle.nn.MultiHeadAttention:\nAssertionError: embed_dim must be divisible by num_heads"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.nn.MultiheadAttention.html
