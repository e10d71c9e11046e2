format: 1
id: embedding-index
title: an index is outside the table that it looks up
summary:
  - "index {index} is outside the table that it looks up"
messages:
  - wording: "index out of range in self"
    test: not python_sequence
  - "index out of range: Tried to access index {index:int} out of table with"
  - wording: "index out of range at {_:word}"
    message: 'THTensor\w*Math'
  - "of input takes value {index:int} which is not in the valid range"
signs:
  python_sequence:
    - message: '(list|tuple|string|assignment|deque|array) index out of range|(?-i)range in self\.[a-z_]'
  positions:
    - trace: ["self.position_embeddings(", "self.wpe(", "self.embed_positions(", "self.position_embedding",
              "self.pos_emb", "self.pos_embedding("]
    - text: 'sequence length is longer than the specified maximum'
      test: not tokens
  tokens:
    - trace: ["self.word_embeddings(", "self.wte(", "self.embed_tokens("]
  token_types:
    - trace: ["self.token_type_embeddings("]
  selecting:
    - line: 'index_(select|add|copy)'
causes:
  - id: table-too-small
    title: the embedding has fewer rows than the largest id needs
    clues:
      - test: tokens
        say: the lookup of the tokens failed
        weight: 2
      - text: '\badd_(special_)?tokens\('
        test: not positions and not token_types
        say: tokens were added to the tokenizer
        weight: 3
    explain: "`nn.Embedding(n, ...)` takes ids from 0 to n - 1. Ids that start at 1, added padding tokens and another
      model's tokenizer all go past that."
    fix: Compare `ids.max()` with `num_embeddings`, and size the table for the whole vocabulary. With a pretrained
      model, use its own tokenizer, and call `model.resize_token_embeddings(len(tokenizer))` after adding tokens. The
      new rows are untrained.
    repro:
      setup: |
        import torch
        from torch import nn

        ids = torch.tensor([1, 5, 3])
      broken: |
        nn.Embedding(5, 8)(ids)
      fixed: |
        nn.Embedding(6, 8)(ids)
  - id: too-many-positions
    title: the sequence is longer than the model's table of positions
    clues:
      - test: positions
        say: the paste points to the positions, not the tokens
        weight: 5
    explain: A model with learned positions has a row for each, up to a fixed length. Generated tokens count too.
    fix: Split long text into pieces, or tokenize with `truncation=True` and the model's `max_length`, which drops the
      rest. When generating, leave room for the new tokens.
    repro:
      setup: |
        import torch
        from torch import nn

        position_embeddings, tokens = nn.Embedding(16, 8), torch.zeros(20)
      broken: |
        position_embeddings(torch.arange(len(tokens)))
      fixed: |
        for piece in tokens.split(16):
            position_embeddings(torch.arange(len(piece)))
  - id: not-row-numbers
    title: the values are raw identifiers or negative marks, not row numbers
    clues:
      - test: index < 0
        say: "{index} is negative"
        weight: 5
      - test: selecting
        say: the failing line selects rows itself
        weight: 2
    explain: A lookup takes no negative index, so a padding mark of -1 or -100 fails. Raw user, item or node ids can be
      far larger than their count.
    fix: Number the values from 0, with one mapping for every split. Give padding and unknown values a row of their own,
      and keep -100 for labels alone.
    repro:
      setup: |
        import torch
        from torch import nn

        table, users = nn.Embedding(3, 8), torch.tensor([1007, 52, 1007, 310])
      broken: |
        table(users)
      fixed: |
        known_users, rows = users.unique(return_inverse=True)
        table(rows)
questions:
  - ask: What are `ids.min()`, `ids.max()` and `ids.shape`, and how many rows has the table?
    answers:
      table-too-small: the largest id is at or a little above the number of rows
      too-many-positions: the ids fit, and only long inputs fail
      not-row-numbers: some are negative, or far above the number of rows
examples:
  match:
    - paste: |
        tokenizer.add_tokens(["<cell>"])
        IndexError: index out of range in self
      cause: table-too-small
    - paste: |
        Traceback (most recent call last):
          File "decoder.py", line 71, in forward
            places = self.wpe(position_ids)
        IndexError: index out of range in self
      cause: too-many-positions
    - paste: "RuntimeError: index out of range: Tried to access index -1 out of table with 499 rows."
      cause: not-row-numbers
    - "RuntimeError: index out of range at /pytorch/aten/src/TH/generic/THTensorEvenMoreMath.cpp:191"
    - "RuntimeError: Index 0 of input takes value 5 which is not in the valid range [0, 3)"
    - paste: |
        Token indices sequence length is longer than the specified maximum sequence length for this model
        Traceback (most recent call last):
          File "bert.py", line 30, in forward
            rows = self.word_embeddings(ids)
        IndexError: index out of range in self
      cause: table-too-small
  reject:
    - "IndexError: list index out of range"
    - "IndexError: list index out of range in self.rows"
    - "IndexError: index out of range in self.children"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.nn.Embedding.html
