format: 1
id: onnx-input-mismatch
title: ONNX Runtime was given inputs unlike those that the model was exported with
summary:
  - "the exported model takes {expected} in dimension {dim} of `{name}`, and was given {got}"
  - "the exported model takes {expected_rank} dimensions for `{name}`, and was given {rank}"
  - "the exported model takes {expected_type}, and was given {found_type}"
messages:
  - {wording: "Got invalid dimensions for input: {name:word}", test: from_torch}
  - {wording: "Invalid rank for input: {name:word} Got: {rank:int} Expected: {expected_rank:int}", test: from_torch}
  - {wording: "Unexpected input data type. Actual", test: from_torch}
  - {wording: "Invalid Feed Input Name", test: from_torch}
  - {wording: "are missing from input feed", test: from_torch}
details:
  - "index: {dim:int} Got: {got:int} Expected: {expected:int}"
  - "Actual: (tensor({found_type:name})) , expected: (tensor({expected_type:name}"
signs:
  # Models from any framework give these errors, and the advice is for PyTorch's exporter.
  from_torch:
    - text: 'torch\.onnx\.\w*export'
    - text: '(from|in|with) pytorch\b|pytorch (model|to onnx)'
      test: not other_converter
  other_converter:
    - text: '\b(tf|keras|skl|paddle)2onnx\b|onnxmltools'
causes:
  - id: size-not-dynamic
    title: the size was fixed at export
    clues:
      - message: invalid dimensions for input
        say: a dimension differs from the exported one
        weight: 4
    explain: The exporter fixes every dimension at the example's size, unless it is declared dynamic.
    fix:
      - test: dim == 1 and expected in (1, 3) and got > 4
        say: The input seems to have its channels last. Reorder it with `x.transpose(0, 3, 1, 2)`.
      - Resize the input to `session.get_inputs()[0].shape`, or export again and declare the dimension in
        `dynamic_shapes` (`dynamic_axes` with `dynamo=False`).
    no_repro: It needs ONNX Runtime.
  - id: rank-or-dtype
    title: the array has another number of dimensions, or another dtype, than the example
    clues:
      - message: Invalid rank|input data type
        say: the message compares ranks or types
        weight: 4
    explain: ONNX Runtime neither adds a batch dimension nor converts types, and NumPy makes float64 by default.
    fix:
      - test: expected_rank == rank + 1
        say: Add the batch dimension, with `x[None]`.
      - test: expected_type == 'float'
        say: Convert the input with `x.astype(np.float32)`.
      - Give each array the shape and the type that `session.get_inputs()` lists for it.
    no_repro: It needs ONNX Runtime.
  - id: other-names
    title: the names that are fed are not the model's inputs
    clues:
      - message: Feed Input Name|missing from input feed
        say: the message is about an input's name
        weight: 4
    explain: The exporter gives out `input_names` in the order of the arguments, and may drop an input that the model
      did not use.
    fix: Feed exactly the names in `[i.name for i in session.get_inputs()]`. If one that matters is not there, the model
      ignored it or turned it into a constant, so mend that and export again.
    no_repro: It needs ONNX Runtime.
examples:
  match:
    - paste: |
        torch.onnx.export(model, torch.ones(1, 3, 64, 64), "net.onnx")
        InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Got invalid dimensions for input: image for the following indices
         index: 0 Got: 8 Expected: 1
      cause: size-not-dynamic
    - paste: |
        The model came from PyTorch.
        InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Unexpected input data type. Actual: (tensor(double)) , expected: (tensor(float))
      cause: rank-or-dtype
  reject:
    - |
      Converted with tf2onnx.
      InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid rank for input: x Got: 3 Expected: 4
    - "Made by tf2onnx; it never happened with pytorch.\nInvalidArgument: Got invalid dimensions for input: x"
references:
  - https://docs.pytorch.org/docs/stable/onnx_export.html
