format: 1
id: fx-proxy-value
title: FX tracing reached Python code that needs a real value
messages:
  - "symbolically traced variables cannot be used as inputs to control flow"
  - wording: "Proxy object cannot be iterated"
    type: '^(Error)?$|TraceError|RuntimeError|Exception|torch'
  - "'len' is not supported in symbolic tracing by default"
  - wording: "'Proxy' object cannot be interpreted as an integer"
    needs: torch-in-paste
    message: '(^|\W)(HF|Meta|Colo)?Proxy\W'
  - {wording: "a bytes-like object or a real number, not 'Proxy'", message: \WProxy\W, needs: torch-in-paste}
  - {wording: "a bytes-like object or a number, not 'Proxy'", message: \WProxy\W, needs: torch-in-paste}
signs:
  branches:
    - message: inputs to control flow
causes:
  - id: branch-on-input
    title: an `if` or an `assert` depends on an input or its shape
    clues:
      - test: branches
        say: a traced value was used as a condition
        weight: 4
    explain: "`torch.fx.symbolic_trace`, which FX quantization and feature extraction use, runs `forward` on placeholders
      with no values and no shapes."
    fix: Use `torch._assert` for a check, `torch.where` for a choice, and `concrete_args` to fix a flag. Or move the code
      into a function marked `@torch.fx.wrap`, or make its module a leaf; FX then records one call and transforms
      nothing inside it.
    repro:
      setup: |
        import torch
      broken: |
        def double(x):
            assert x.dim() == 2, "expected a matrix"
            return x * 2

        torch.fx.symbolic_trace(double)
      fixed: |
        def double(x):
            torch._assert(x.dim() == 2, "expected a matrix")
            return x * 2

        torch.fx.symbolic_trace(double)
  - id: loop-or-count
    title: a traced value is looped over, unpacked or turned into a number
    clues:
      - test: not branches
        say: Python asked a placeholder for its items, its length or its value
        weight: 4
    explain: A placeholder has no length, so `for`, `*args`, `len`, `range` and `int` cannot work on it or on its shape.
    fix: Use `x.size(0)` for `len(x)`, and whole-tensor operations for loops and `*x.shape`. Otherwise move the code
      into a function marked `@torch.fx.wrap`, which FX records as one call.
    repro:
      setup: |
        import torch
      broken: |
        torch.fx.symbolic_trace(lambda x: x.view(len(x), -1))
      fixed: |
        torch.fx.symbolic_trace(lambda x: x.view(x.size(0), -1))
examples:
  match:
    - paste: "torch.fx.proxy.TraceError: symbolically traced variables cannot be used as inputs to control flow"
      cause: branch-on-input
    - paste: "torch.fx.proxy.TraceError: Proxy object cannot be iterated."
      cause: loop-or-count
    - "With torch.fx:\nTypeError: 'Proxy' object cannot be interpreted as an integer"
  reject:
    - "TypeError: 'float' object cannot be interpreted as an integer"
    - "With torch:\nTypeError: 'Tensor' object cannot be interpreted as an integer"
    - "With torch:\nTypeError: int() argument must be a string, a bytes-like object or a number, not 'list'"
    - "With torch: TypeError: 'LocalProxy' object cannot be interpreted as an integer"
references:
  - https://pytorch.org/docs/stable/fx.html
