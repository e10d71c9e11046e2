format: 1
id: script-undefined-name
title: TorchScript cannot find a name that the code uses
summary:
  - "`{partial}` is set in only one branch, and TorchScript needs it in both"
  - "TorchScript cannot find `{name}`"
messages:
  - wording: "undefined value {name:name}"
    text: <-+ HERE
  - wording: "{partial:name} is not defined in the false branch"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - wording: "{partial:name} is not defined in the true branch"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
causes:
  - id: not-visible
    title: the name is not visible from where the function was compiled
    clues:
      - message: undefined value
        say: the compiler found no such name
        weight: 3
    explain: Names are looked up when the function is compiled, not when it runs. A helper defined further down is not
      there yet, a loop's variables end with the loop, and a decorator can hide the function's globals.
    fix:
      - message: undefined value super\b
        say: TorchScript has no `super()`. Put the shared code in a method with another name, and call that.
      - Define or import the name above the scripted function, and give a variable a value before the loop that sets
        it. If the function has a decorator, such as `torch.no_grad()`, apply that around the call instead.
    repro:
      setup: |
        import torch
      broken: |
        @torch.jit.script
        def loss(x):
            return square(x).mean()

        def square(x):
            return x * x
      fixed: |
        def square(x):
            return x * x

        @torch.jit.script
        def loss(x):
            return square(x).mean()
  - id: set-in-one-branch
    title: a variable is set in only one branch of an `if`
    clues:
      - message: in the (true|false) branch
        say: the message names the branch that lacks it
        weight: 5
    explain: TorchScript checks every path, including those that never run.
    fix: Give it a value of the same type before the `if`, or end the other branch with a `raise`.
    repro:
      setup: |
        import torch
      broken: |
        @torch.jit.script
        def pool(x):
            if x.dim() > 1:
                pooled = x.mean(1)
            return pooled
      fixed: |
        @torch.jit.script
        def pool(x):
            pooled = x
            if x.dim() > 1:
                pooled = x.mean(1)
            return pooled
examples:
  match:
    - paste: |
        RuntimeError:
        undefined value square:
            return square(x).mean()
                   ~~~~~~ <--- HERE
      cause: not-visible
    - paste: "RuntimeError: skip is not defined in the false branch:"
      cause: set-in-one-branch
  reject:
    - "error: use of undefined value '%7'"
    - "ValueError: 'y' is not defined in the false branch"
references:
  - https://docs.pytorch.org/docs/1.10/jit_language_reference.html
