format: 1
id: script-unsupported-syntax
title: the code uses Python that TorchScript cannot compile
messages:
  - "Compiled functions can't take variable number of arguments"
  - wording: "keyword-arg expansion is not supported"
    type: '^(Error)?$|NotSupportedError|RuntimeError|Exception|torch'
  - "Dict expansion (e.g. **dict) is not supported"
  - wording: "Comprehension ifs are not supported yet"
    type: '^(Error)?$|NotSupportedError|RuntimeError|Exception|torch'
  - "Cannot instantiate class '{_:name}' in a script function"
  - "Python builtin {_:text} is currently not supported in Torchscript"
  - "ModuleList/Sequential indexing is only supported with integer literals"
  - "cannot statically infer the expected size of a list in this context"
  - wording: "aren't supported"
    test: from_frontend
  - wording: "unsupported kind of augmented assignment"
    test: from_frontend
  - wording: "unsupported {_:name} operator"
    test: from_frontend
  - wording: "slicing multiple dimensions with"
    test: from_frontend
  - wording: "Only a single generator is currently supported"
    needs: torch-in-paste
  - wording: "Expected integer literal for index"
    needs: torch-in-paste
signs:
  from_frontend:
    - type: UnsupportedNodeError|jit\.frontend\.
    - type: NotSupportedError
      trace: jit/frontend.py
  variable_arguments:
    - message: variable number of arguments|keyword-arg expansion|Dict expansion|statically infer
  indexes_layers:
    - message: integer literal
  python_call:
    - message: Cannot instantiate class|Python builtin
causes:
  - id: unsupported-construct
    title: a statement or expression is outside TorchScript's subset of Python
    clues:
      - test: not variable_arguments and not indexes_layers and not python_call
        say: the compiler names the construct
        weight: 3
    explain: TorchScript has no `try`, `import`, `lambda`, nested function, generator or set, and only simple
      comprehensions. It compiles everything that the scripted code calls, libraries included.
    fix: Rewrite the marked line with plain loops, conditions and top-level functions. If it is in a library, use
      `torch.export` or `torch.jit.trace` instead; a trace keeps only the branches that its example input takes.
    repro:
      setup: |
        import torch
      broken: |
        @torch.jit.script
        def total(x):
            return sum(size for size in x.shape if size > 1)
      fixed: |
        @torch.jit.script
        def total(x):
            result = 0
            for size in x.shape:
                if size > 1:
                    result += size
            return result
  - id: variable-arguments
    title: a function takes or passes `*args` or `**kwargs`
    clues:
      - test: variable_arguments
        say: the message is about a varying number of values
        weight: 4
    explain: TorchScript must know the number and type of all arguments when it compiles. A decorator or a wrapper such
      as DataParallel often brings in `*args` and `**kwargs`.
    fix:
      - text: parallel[/\\](data_parallel|distributed)\.py
        say: Script the model inside the wrapper, with `torch.jit.script(model.module)`.
      - Name each argument, with no keyword-only defaults, and pass a varying number of tensors as one `List[Tensor]`.
        If the function is a library's, use `torch.export` or `torch.jit.trace` instead; a trace keeps only the branches
        that its example input takes.
    repro:
      setup: |
        from typing import List

        import torch
      broken: |
        @torch.jit.script
        def join(*parts):
            return torch.cat(parts)
      fixed: |
        @torch.jit.script
        def join(parts: List[torch.Tensor]):
            return torch.cat(parts)
  - id: layer-chosen-by-variable
    title: a ModuleList or Sequential is indexed with a variable
    clues:
      - test: indexes_layers
        say: the index is not a literal
        weight: 4
    explain: Each layer has its own type, so TorchScript must know which one is meant when it compiles.
    fix: Loop over the layers themselves, with `for layer in self.layers`, `enumerate` or `zip`.
    repro:
      setup: |
        import torch
        from torch import nn
      broken: |
        class Stack(nn.Module):
            def __init__(self):
                super().__init__()
                self.layers = nn.ModuleList([nn.ReLU(), nn.Tanh()])

            def forward(self, x):
                for i in range(2):
                    x = self.layers[i](x)
                return x

        torch.jit.script(Stack())
      fixed: |
        class Stack(nn.Module):
            def __init__(self):
                super().__init__()
                self.layers = nn.ModuleList([nn.ReLU(), nn.Tanh()])

            def forward(self, x):
                for layer in self.layers:
                    x = layer(x)
                return x

        torch.jit.script(Stack())
  - id: python-only-call
    title: scripted code builds a layer, or calls a function that exists only in Python
    clues:
      - test: python_call
        say: the message names a class or built-in that cannot be compiled
        weight: 4
    explain: Scripted code runs without Python, so it cannot construct modules or call into NumPy and most of the
      standard library.
    fix: Build layers in `__init__`, or call their `torch.nn.functional` forms. Replace other calls with `torch` or
      `math` functions, or move them out of the scripted code.
    repro:
      setup: |
        import torch
        from torch import nn
      broken: |
        @torch.jit.script
        def activate(x):
            return nn.ReLU()(x)
      fixed: |
        @torch.jit.script
        def activate(x):
            return nn.functional.relu(x)
examples:
  match:
    - paste: "torch.jit.frontend.UnsupportedNodeError: try blocks aren't supported:"
      cause: unsupported-construct
    - paste: "NotSupportedError: Compiled functions can't take variable number of arguments or use keyword-only
        arguments with defaults:"
      cause: variable-arguments
    - "torch.jit.frontend.NotSupportedError: unsupported kind of augmented assignment: FloorDiv"
    - paste: "RuntimeError: Expected integer literal for index. ModuleList/Sequential indexing is only supported with
        integer literals."
      cause: layer-chosen-by-variable
    - paste: "RuntimeError: Python builtin <built-in function time> is currently not supported in Torchscript:"
      cause: python-only-call
  reject:
    - "sqlite3.NotSupportedError: deterministic=True is not supported"
    - "torch._dynamo.exc.Unsupported: generator expressions aren't supported"
    - "taichi.lang.TaichiSyntaxError: Comprehension ifs are not supported yet"
references:
  - https://docs.pytorch.org/docs/1.10/jit_language_reference.html
