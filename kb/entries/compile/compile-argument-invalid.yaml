format: 1
id: compile-argument-invalid
title: torch.compile does not accept this backend, mode or option
summary:
  - "torch.compile has no backend named `{backend}`"
  - "torch.compile has no mode named `{mode}`"
  - "the installed Inductor has no option `{option}`"
messages:
  - "Invalid backend: '{backend:word}', see `torch._dynamo.list_backends()`"
  - wording: "Unrecognized mode={mode:word}, should be one of: default"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - wording: "Unexpected optimization option {option:word}, known options are"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "Either mode or options can be specified, but both can't be specified"
causes:
  - id: backend-not-registered
    title: the backend is misspelt, or its package is not loaded
    clues:
      - message: Invalid backend
        say: the message is about the backend
        weight: 4
    explain: Backends such as TensorRT's and OpenVINO's come in their own packages, which register the name.
    fix: Install and import the backend's package before compiling, and take its name from
      `torch.compiler.list_backends()`. Leave `backend` out to use Inductor.
    repro:
      setup: |
        import torch
      broken: |
        torch.compile(torch.sin, backend="aot-eager")
      fixed: |
        torch.compile(torch.sin, backend="aot_eager")
  - id: mode-or-option
    title: the mode or option is unknown to this torch, or both were given
    clues:
      - message: Unrecognized mode|optimization option|mode or options
        say: the message is about Inductor's settings
        weight: 4
    explain: A mode is a named set of Inductor's options, and the options change between releases.
    fix:
      - message: mode or options
        say: Pass only `options`, merged with the mode's own from `torch._inductor.list_mode_options(mode)`.
      - Use a name that the message lists; modes are written with hyphens. If a library passes it, install the torch
        that the library asks for.
    repro:
      setup: |
        import torch
      broken: |
        torch.compile(torch.sin, mode="max_autotune")
      fixed: |
        torch.compile(torch.sin, mode="max-autotune")
examples:
  match:
    - paste: "InvalidBackend: Invalid backend: 'tensorrt', see `torch._dynamo.list_backends()` for available backends."
      cause: backend-not-registered
    - paste: "RuntimeError: Unrecognized mode=fast, should be one of: default, reduce-overhead, max-autotune"
      cause: mode-or-option
  reject:
    - "ValueError: Invalid backend: 'ncl'"
    - "ValueError: Unexpected optimization option maxiters, known options are ['maxiter']"
