format: 1
id: compile-recompile-limit
title: torch.compile compiled one function too many times
summary:
  - "torch.compile reached its limit of {limit} versions of one function"
messages:
  - "Dynamo recompile limit exceeded"
  - wording: "cache_size_limit reached"
    message: 'cache\\?_ ?size'
  - wording: "cache_size_limit reached"
    needs: torch-in-paste
  - wording: "recompile_limit reached"
    message: 'recompile\\?_'
  - wording: "recompile_limit reached"
    needs: torch-in-paste
  - "Hard failure due to fail_on_recompile_limit_hit"
  - {wording: "Hard failure due to fullgraph=True", text: RecompileLimit}
  - {wording: "triggered by the following guard failure", type: RecompileError}
details:
  - "cache size limit (currently set to {limit:int}"
signs:
  size_guard:
    - text: '(size|stride|rank) mismatch(\.| at index)'
    - test: last_was_size
  last_was_size:
    - text: 'last reason: [^\n]*\.size\(\)\['
causes:
  - id: python-value-changes
    title: a Python value that the function reads keeps changing
    clues:
      - text: 'last reason: [^\n]*( == |___check_(obj|type)_id)'
        test: not last_was_size
        say: the last recompilation was for a changed Python value
        weight: 3
    explain: Compiled code is specific to the strings, flags, objects and module attributes that it read. A step
      counter, a name or a fresh function on each call makes a new version every time.
    fix: Run with `TORCH_LOGS=recompiles` to see which value it is. Keep it out of the compiled function, or hold it in
      a tensor. If there are only so many variants, raise `torch._dynamo.config.recompile_limit` (`cache_size_limit` in
      older releases); each one costs a compilation.
    repro:
      setup: |
        import torch

        torch._dynamo.config.recompile_limit = 2

        @torch.compile(backend="eager", fullgraph=True)
        def scale(x, name):
            return x * 2 if name.startswith("train") else x
      broken: |
        for step in range(3):
            scale(torch.ones(4), f"train-{step}")
      fixed: |
        for step in range(3):
            scale(torch.ones(4), "train")
  - id: shapes-change
    title: the inputs keep changing shape
    clues:
      - test: size_guard
        say: a recompilation was for a changed shape
        weight: 4
    explain: With `dynamic=False`, or code that fixes a size, every new shape is compiled anew.
    fix: Leave `dynamic` unset or mark the dimension with `torch._dynamo.mark_dynamic`, or pad the inputs to a few sizes.
    repro:
      setup: |
        import torch

        torch._dynamo.config.recompile_limit = 2
      broken: |
        double = torch.compile(lambda x: x * 2, backend="eager", fullgraph=True, dynamic=False)
        for length in range(2, 5):
            double(torch.ones(length))
      fixed: |
        double = torch.compile(lambda x: x * 2, backend="eager", fullgraph=True)
        for length in range(2, 5):
            double(torch.ones(length))
questions:
  - ask: With `TORCH_LOGS=recompiles`, which guard keeps failing?
    answers:
      python-value-changes: a comparison with a value, or an object's id
      shapes-change: a tensor's size or stride
examples:
  match:
    - "torch._dynamo.exc.FailOnRecompileLimitHit: Hard failure due to fullgraph=True"
    - "torch._dynamo.exc.RecompileLimitExceeded: cache_size_limit reached"
    - paste: |
        torch._dynamo.exc.RecompileError: Recompiling function forward in net.py:20
            triggered by the following guard failure(s):
            - 0/0: tensor 'x' size mismatch at index 1. expected 64, actual 80
      cause: shapes-change
    - paste: "last reason: 0/7: x.size()[1] == 384\ntorch._dynamo.exc.FailOnRecompileLimitHit: recompile_limit reached"
      cause: shapes-change
  reject:
    - "WARNING: cache size limit reached, evicting 200 entries"
references:
  - https://docs.pytorch.org/docs/main/user_guide/torch_compiler/compile/programming_model.recompilation.html
