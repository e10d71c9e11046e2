format: 1
id: operator-not-registered
title: no operator of that name is registered under `torch.ops`
summary:
  - "`torch.ops.{namespace}.{operator}` is not registered in this process"
messages:
  - wording: "'_OpNamespace' '{namespace:name}' object has no attribute '{operator:name}'"
    test: not vision
  - wording: "'_OpNamespace' object has no attribute '{operator:name}'"
    test: not vision
  - wording: "No such operator"
    message: 'No such operator (?P<namespace>\w+)::(?P<operator>\w+)'
    test: not vision
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
signs:
  vision:
    - message: "torchvision|\\Wimage(::|\\W object)|attribute \\W(nms|roi_align)\\W"
  own:
    - message: "\\W(aten|prims?|quantized|inductor|_?c10d\\w*)(::|\\W object)"
causes:
  - id: extension-not-loaded
    title: the library that defines it was not loaded
    clues:
      - text: 'Failed to import from \S+\._\w*C\b|can.t load C\+\+|Skipping import of cpp extensions'
        say: an earlier message says that compiled code was not loaded
        weight: 5
      - test: own
        say: the operator is torch's own
        weight: -3
    explain: A package registers its operators when its compiled library loads. Many catch a failure to load it, so a
      build for another torch or CUDA, or a source checkout that hides the installed package, shows only here.
    fix: Import the package, or call `torch.ops.load_library`, before this line. Look above for a warning about that
      import; if there is one, install the build made for your torch, and run from outside the package's source folder.
    repro:
      setup: |
        import torch
      broken: |
        torch.ops.quantized_decomposed.quantize_per_tensor(torch.ones(4), 0.1, 0, -128, 127, torch.int8)
      fixed: |
        import torch.ao.quantization.fx._decomposed

        torch.ops.quantized_decomposed.quantize_per_tensor(torch.ones(4), 0.1, 0, -128, 127, torch.int8)
  - id: not-in-this-build
    title: the installed build does not include this operator
    clues:
      - test: own
        say: the operator belongs to torch itself
        weight: 4
      - text: 'ROCM available: True|\+rocm\d|torch\S*\+cpu'
        test: not own
        say: ROCm and CPU builds leave out many CUDA kernels
        weight: 2
    explain:
      - test: own
        say: The calling code was written for another release of torch.
      - The compiled library is older than the Python code that calls it, or leaves this kernel out for your hardware.
    fix:
      - test: own
        say: Install the torch release that the calling library asks for, or a release of the library made for yours.
      - Install the package and its kernels from the same release, and rebuild after updating a source checkout. If your
        hardware has no such kernel, turn off the feature, often a quantization method, that calls it.
    no_repro: It needs another build.
questions:
  - ask: Does the package's compiled module, often named `_C`, import without an error?
    answers:
      extension-not-loaded: "no"
      not-in-this-build: "yes"
examples:
  match:
    - paste: |
        WARNING Failed to import from vllm._C with ModuleNotFoundError
        AttributeError: '_OpNamespace' '_C' object has no attribute 'rms_norm'
      cause: extension-not-loaded
    - paste: "AttributeError: '_OpNamespace' 'aten' object has no attribute 'sym_size'"
      cause: not-in-this-build
    - "RuntimeError: No such operator xformers::efficient_attention_forward_cutlass"
  reject:
    - "AttributeError: '_OpNamespace' 'torchvision' object has no attribute 'nms'"
    - "RuntimeError: No such operator torchvision::nms"
    - "KeyError: no such operator boost::plus"
references:
  - https://pytorch.org/tutorials/advanced/custom_ops_landing_page.html
