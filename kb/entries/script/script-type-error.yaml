format: 1
id: script-type-error
title: the code does not pass TorchScript's static type check
summary:
  - "`{variable}` would have two types, and TorchScript gives each variable one"
  - message: variants are available|for operator
    say: no variant of the call takes these argument types in TorchScript
  - "TorchScript expects `{expected}` for `{argument}`, and finds `{found}`"
messages:
  - wording: "Arguments for call are not valid"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  # Any operator called through torch.ops says this too, with no TorchScript involved.
  - wording: "Expected a value of type {_:text} for argument {_:text} but instead found type"
    test: not operator_call
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - wording: "Expected a value of type {_:text} for argument {_:text} but found"
    text: <-+ HERE
  - "Variable '{variable:name}' previously has type {_:text} but is now being assigned to a value of type"
  - "Variable '{variable:name}' previously had type {_:text} but is now being assigned to a value of type"
  - "Variable '{_:name}' is annotated with type {_:text} but is being assigned to a value of type"
  - "Type mismatch: {variable:name} is set to type {_:text} in the true branch and type"
  - "Return value was annotated as having type"
  - "Previous return statement returned a value of type"
  - "Wrong type for attribute assignment. Expected"
  - wording: "Expected a default value of type {_:text} on parameter"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "Could not match type {_:text} in argument"
  - "Input list to torch.tensor must be of ints, floats, or bools"
  - "if-expression's true branch has type"
  - {wording: "Expected at most {_:int} arguments but found {_:int} positional arguments", test: marked}
  - {wording: "Argument {_:name} not provided", test: marked}
  - {wording: "Keyword argument {_:name} unknown", test: marked}
  - wording: "object has no attribute or method"
    test: maybe_none
  - wording: "Tried to access nonexistent attribute or method"
    test: maybe_none
  - wording: "Unknown type name"
    text: <-+ HERE
signs:
  marked:
    - message: ~ <-+ HERE
    - type: RuntimeError
      text: ~ <-+ HERE
  operator_call:
    - message: '\w::[\w.]+\(\) Expected a value|Declaration: \w+::'
  maybe_none:
    - message: "'(Optional\\[[^']*|None(Type)?)'( object has|\\.| ?:)"
  found_optional:
    - test: maybe_none
    - text: "found type 'Optional\\["
  inferred:
    - message: default value of type Tensor|previously matched to type Tensor
    - text: "found type 'Tensor \\(inferred\\)|Empty lists default to List\\[Tensor\\]"
    - message: \bfound type 'Tensor'.*\bInferred
  at_call:
    - message: '\w\(\) Expected a value of type'
  types_named:
    - message: "value of type '(?P<expected>[^']+)' for argument '(?P<argument>\\w+)' but instead found type
        '(?P<found>[^']+)'"
causes:
  - id: missing-annotation
    title: a value with no annotation was taken for a tensor
    clues:
      - test: inferred
        say: TorchScript assumed `Tensor` for want of an annotation
        weight: 4
      - test: at_call and types_named and expected == 'Tensor (inferred)'
        say: "`{argument}` has no annotation, and was given a `{found}`"
        weight: 2
    explain: TorchScript takes an argument with no annotation for a `Tensor`, whatever its default, and an empty list
      for a `List[Tensor]`.
    fix: "Annotate all that is not a tensor, as in `def forward(self, x, steps: int = 1)` and `sizes: List[int] = []`."
    repro:
      setup: |
        import torch
      broken: |
        @torch.jit.script
        def pool(x, keep=True):
            return x.mean(1, keepdim=keep)
      fixed: |
        @torch.jit.script
        def pool(x, keep: bool = True):
            return x.mean(1, keepdim=keep)
  - id: optional-not-refined
    title: a value that may be `None` is used as if it could not be
    clues:
      - test: found_optional
        say: the value's type allows `None`
        weight: 4
    explain: TorchScript narrows `Optional[T]` to `T` only after an `is not None` test of a local variable. A test of
      `self.x`, or of a separate flag, does not count.
    fix: Copy the value into a local variable, and use that under `if value is not None:` or after
      `assert value is not None`.
    repro:
      setup: |
        from typing import Optional

        import torch
      broken: |
        @torch.jit.script
        def project(x, weight: Optional[torch.Tensor]):
            return x.mm(weight)
      fixed: |
        @torch.jit.script
        def project(x, weight: Optional[torch.Tensor]):
            assert weight is not None
            return x.mm(weight)
  - id: type-changes
    title: a variable, attribute or result has different types in different places
    clues:
      - message: previously ha[sd] type|true branch|Previous return statement|attribute assignment|is annotated with type|annotated as having
        say: the message names two types for one value
        weight: 4
    explain: In TorchScript a name keeps the type of its annotation or its first value, and all branches and `return`
      statements must agree.
    fix:
      - message: (previously ha[sd] type|assignment\. Expected) None
        say: "Declare both possibilities where the value starts as `None`, as in `best: Optional[int] = None`. For an
          attribute, put that annotation in the class body."
      - Use a new name for the value of the other type, or convert it so that both agree. Where one of them is `None`,
        annotate the value as `Optional[...]`.
    repro:
      setup: |
        from typing import Optional

        import torch
      broken: |
        @torch.jit.script
        def width(x):
            size = None
            if x.dim() > 1:
                size = x.size(1)
            return size
      fixed: |
        @torch.jit.script
        def width(x):
            size: Optional[int] = None
            if x.dim() > 1:
                size = x.size(1)
            return size
  - id: type-not-accepted
    title: a call or annotation uses a type that only eager Python accepts
    clues:
      - message: Input list to torch\.tensor|Unknown type name
        say: the message names a type that TorchScript does not take there
        weight: 4
      - message: positional arguments|not provided|Keyword argument
        say: the call does not fit the signature that TorchScript has
      - test: at_call
        say: the compiled code was called with another type than it declares
        weight: 2
      - message: Arguments for call
        test: not inferred and not found_optional
        say: no variant of the call fits
    explain: "TorchScript converts less than Python does: `int` and `float`, lists and tuples, and arrays and tensors
      are all distinct, and an annotation must name a type that it knows."
    fix:
      - message: positional arguments|not provided|Keyword argument
        test: not types_named
        say: Match the call to a signature that the message prints. TorchScript lacks some of Python's keywords, such
          as `requires_grad=` in `torch.zeros`.
      - Convert the marked value to the type that the message asks for, as with `float(n)`, `list(pair)` or
        `torch.as_tensor(array)`, or correct the annotation.
    repro:
      setup: |
        import torch
      broken: |
        @torch.jit.script
        def halves(x):
            return x.split(x.size(0) / 2)
      fixed: |
        @torch.jit.script
        def halves(x):
            return x.split(x.size(0) // 2)
questions:
  - ask: Which type does the message say that it found, for the value that `<--- HERE` marks?
    answers:
      missing-annotation: "`Tensor`, though the value is not one, or it expects `Tensor (inferred)`"
      optional-not-refined: "`Optional[...]`"
      type-changes: another than the same name had before
      type-not-accepted: the value's real type
examples:
  match:
    - paste: "RuntimeError: Expected a value of type 'int' for argument 'dim' but instead found type 'Tensor
        (inferred)'."
      cause: missing-annotation
    - paste: "RuntimeError: 'Optional[Tensor]' object has no attribute or method 'size'."
      cause: optional-not-refined
    - paste: "RuntimeError: Variable 'out' previously had type Tensor but is now being assigned to a value of type
        List[Tensor]"
      cause: type-changes
    - "RuntimeError: Type mismatch: scale is set to type int in the true branch and type float in the false branch:"
    - "RuntimeError: Return value was annotated as having type Tensor but is actually of type Tuple[Tensor, Tensor]:"
    - "RuntimeError: arguments for call are not valid:"
    - paste: "RuntimeError: Input list to torch.tensor must be of ints, floats, or bools, got Tensor"
      cause: type-not-accepted
    - |
      RuntimeError:
      Argument scale not provided.
          return rescale(x)
                 ~~~~~~~ <--- HERE
  reject:
    - "RuntimeError: _C::rotate() Expected a value of type 'Tensor' for argument 'key' but instead found type
      'NoneType'."
    - "kernel.cu:14:3: error: unknown type name 'half2'"
    - "TypeError: conv2d() received an invalid combination of arguments - got (list, Parameter)"
    - "TypeError: Arguments for call are not valid"
references:
  - https://docs.pytorch.org/docs/1.10/jit_language_reference.html
