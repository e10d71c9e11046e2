format: 1
id: script-unknown-op
title: TorchScript uses an operator that this runtime does not have
summary:
  - "TorchScript uses `{operator}`, which this runtime does not have"
messages:
  - wording: "Unknown builtin op: {operator:name}"
    message: '::'
  - wording: "Unknown builtin op: {operator:name}"
    needs: torch-in-paste
  - "This op may not exist or may not be currently supported in TorchScript"
  - wording: "Following ops cannot be found"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
signs:
  own:
    - message: 'op: (aten|prim|quantized|prepacked)::'
  foreign:
    - message: 'op: \w+::'
      test: not own
  loading:
    - text: 'jit(\.|::)load|Module\.load|Serialized\s+File|code/__torch__|ops cannot be found'
causes:
  - id: library-not-loaded
    title: the library that defines the operator is not loaded
    clues:
      - test: foreign
        say: the operator is not one of torch's own
        weight: 5
    explain: A saved model holds only the names of its operators. The process that loads it must register those of
      torchvision and other extensions first.
    fix: In Python, import the package before `torch.jit.load`, or call `torch.ops.load_library`. In C++ or on a phone,
      link its operator library, built for the same torch, and make sure that the linker does not drop it as unused.
    no_repro: It needs an extension.
  - id: runtime-too-old
    title: the model was saved by a newer torch than the one that loads it
    clues:
      - test: loading and not foreign
        say: one of torch's own operators is unknown while a model is loaded
        weight: 4
    explain: The runtime is older than the operator, or is a mobile build that leaves it out.
    fix: Use a LibTorch, mobile library or torch at least as new as the one that saved the model, or save it again with
      the runtime's version. Rebuild a custom mobile runtime with this model's list of operators.
    no_repro: It needs two releases of torch.
  - id: not-scriptable
    title: the code being scripted calls a function that is not an operator
    clues:
      - text: 'jit\.script\b|jit/_script\.py|jit/_recursive\.py'
        test: not loading and not foreign
        say: the error comes while code is being scripted
        weight: 4
    explain: TorchScript takes `torch.name` for the operator `aten::name`. The constructor `torch.Tensor`, and
      functions such as `torch.from_numpy`, have none.
    fix: Use `torch.tensor`, `torch.zeros` or another operator, or make the value in `__init__` as a buffer.
    repro:
      setup: |
        import torch
      broken: |
        torch.jit.CompilationUnit("def shift(x):\n    return x + torch.Tensor([1.0])\n")
      fixed: |
        torch.jit.CompilationUnit("def shift(x):\n    return x + torch.tensor([1.0])\n")
questions:
  - ask: When does it fail?
    answers:
      library-not-loaded: on loading, and the operator is another package's
      runtime-too-old: on loading, with another version than the one that saved it
      not-scriptable: in `torch.jit.script`
examples:
  match:
    - paste: "RuntimeError:\nUnknown builtin op: torchvision::nms.\nCould not find any similar ops to torchvision::nms."
      cause: library-not-loaded
    - paste: "torch::jit::load fails with\nUnknown builtin op: aten::scaled_dot_product_attention."
      cause: runtime-too-old
  reject:
    - "RuntimeError: operator torchvision::nms does not exist"
    - "ValueError: Unknown builtin op: 152. Are you using an old TFLite binary with a newer model?"
references:
  - https://pytorch.org/docs/main/jit.html
