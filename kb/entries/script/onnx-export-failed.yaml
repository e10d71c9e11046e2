format: 1
id: onnx-export-failed
title: the model could not be exported to ONNX
generic: true
messages:
  - "Failed to export an ONNX attribute"
  - "ONNX symbolic expected a constant value"
  - "Expected node type 'onnx::Constant'"
  - "Unexpected node type: onnx::"
  - "Unsupported: ONNX export of"
  - "state_dict changed after running the tracer"
  - "encountered in handling model params. This class type does not extend"
  - "This type is not supported in ONNX export"
  - "torch.nn.DataParallel is not supported by ONNX exporter"
  - "example_outputs must be provided when exporting a ScriptModule"
  - wording: "Module onnx is not installed"
    needs: no-rival
  - "Exporting model exceed maximum protobuf size"
  - "The serialized model is larger than the 2GiB limit imposed by the protobuf library"
  - "Failed to export the model with torch.export"
  - "Failed to decompose the FX graph for ONNX compatibility"
  - "Failed to convert the exported program to an ONNX model"
  - "Failed to export the model to ONNX. Generating SARIF report"
  - torch.onnx.errors.SymbolicValueError
  - torch.onnx.errors.OnnxExporterError
  - torch.onnx.OnnxExporterError
  - torch.onnx.errors.CheckerError
  - "Caused by the value {_:text} in the TorchScript graph"
  - "symbolic for {_:name} produced an incorrect number of outputs"
  - "STFT does not currently support complex types"
  - wording: "does not forward tuples"
    test: exporting
  - wording: "untraced buffer"
    test: exporting
  - wording: "No module named 'onnxscript'"
    test: exporting
  - wording: "Unsupported ONNX opset version"
    needs: torch-in-paste
  - wording: "names provided ({_:int}) exceeded number of"
    needs: torch-in-paste
  - wording: "Model output has unsupported type"
    test: exporting
  - wording: "Only tuples, lists and Variables"
    test: exporting
  - wording: "Auto nesting doesn't know how to process an input object of type"
    test: exporting
  - wording: "Cannot insert a Tensor that requires grad as a constant"
    test: exporting
signs:
  exporting:
    - trace: [torch/onnx/, onnx.export]
    - code: torch\.onnx\._?export\(
  bad_type:
    - message: Only tuples, lists|Auto nesting|has unsupported type|handling model params|type is not supported in ONNX
causes:
  - id: value-not-static
    title: a size or setting that ONNX needs as a constant is computed from a tensor
    clues:
      - message: not constant|expected a constant|node type\W+onnx|unknown (shape|rank|channel|size)
        say: the exporter could not work out a value ahead of time
        weight: 4
    explain: While the exporter traces, `x.size()` gives tensors, not numbers. ONNX needs constants for kernel sizes,
      strides and the like, and a known shape for a convolution's weight.
    fix: Find the layer whose setting or weight depends on a shape. Use a form that needs none, such as
      `adaptive_avg_pool2d(x, 1)` for global pooling, or wrap the size in `int()`, which ties the export to that input
      size. The newer exporter (`dynamo=True`) follows shapes better.
    no_repro: An export that succeeds needs the onnx package.
  - id: unsupported-value-type
    title: the model takes, returns or holds something that is not a tensor
    clues:
      - test: bad_type
        say: the message names a type that the exporter cannot represent
        weight: 4
    explain: An ONNX graph has only tensors, and sequences of them, for its inputs, outputs and weights.
    fix:
      - message: handling model params
        say: Export the plain module, not the result of `torch.jit.script`. Its helper objects are then traced through,
          though only along the branches that the example input takes.
      - Export a small wrapper module whose `forward` takes tensors, supplies the other arguments itself, and returns a
        tuple of tensors.
    no_repro: An export that succeeds needs the onnx package.
  - id: state-not-registered
    title: "`forward` creates layers, or uses weights that the module has not registered"
    clues:
      - message: state_dict changed|requires grad as a constant
        say: the weights that ran are not those that the module had registered
        weight: 4
    explain: The exporter lists the weights before it runs the model. A layer built during `forward`, or kept in a plain
      list, is not among them.
    fix: Build every layer and buffer in `__init__`, and keep groups of layers in `nn.ModuleList`. If the model builds
      them on first use, run it once before you load its weights and export it.
    no_repro: An export that succeeds needs the onnx package.
  - id: export-call
    title: the call to `torch.onnx.export`, or its environment, needs changing
    clues:
      - message: DataParallel is not|forward tuples|example_outputs must|onnx is not installed|named.+onnxscript|protobuf (size|library)|Unsupported ONNX.opset.version|names provided
        say: the message is about the export, not about an operation of the model
        weight: 4
    explain: The exporter stopped on its arguments or its surroundings.
    fix:
      - message: DataParallel
        say: Export `model.module`, the model inside the wrapper.
      - message: forward tuples
        say: If the model is wrapped in DataParallel, export `model.module`. Otherwise pass tensors one by one to any
          custom autograd function, not in a tuple.
      - message: example_outputs
        say: Pass `example_outputs=model(*inputs)`, or export the plain module. Current torch no longer needs them.
      - message: onnxscript
        say: Install `onnx` and `onnxscript`, which the newer exporter needs, or pass `dynamo=False` for the older one.
      - message: not installed
        say: Install the `onnx` package in the environment that runs the export.
      - message: protobuf
        say: Export to a file path, not a buffer, with a current torch, so that the weights can go in separate files.
          Keep those beside the model.
      - message: opset.version
        say: This torch does not know that opset. Choose an `opset_version` that it supports, or update torch.
      - Give `input_names` and `output_names` no more names than the model has tensor inputs and outputs.
    no_repro: An export that succeeds needs the onnx package.
  - id: exporter-step-failed
    title: one of the exporter's steps failed on the model
    clues:
      - message: Failed to (export the model|decompose the FX|convert the exported)
        say: the message names only the step that failed
        weight: 4
      - message: Unsupported\W+ONNX export of|STFT does not|incorrect number of outputs
        say: the exporter does not cover this use of an operator
        weight: 2
    explain: The exporter captures the model as a graph, simplifies it, and translates each node. The reason that a step
      failed is in the rest of its message, or in the first exception of the chain.
    fix:
      - message: STFT does not currently
        say: Call `torch.stft` with `return_complex=False`, and work on the real and imaginary parts, or compute the
          spectrogram outside the exported model.
      - message: with torch\.export
        say: Run `torch.export.export(model, args)` alone, and mend the line that it names. Often that is an `if` or a
          loop on a tensor's value, or a `dynamic_shapes` entry that the model does not allow.
      - Export the submodules one at a time to find the operation, and write it another way. With a current torch,
        `dynamo=True, report=True` writes a report that names the node.
    no_repro: This exporter needs the onnxscript package.
examples:
  match:
    - paste: "RuntimeError: Failed to export an ONNX attribute 'onnx::Gather', since it's not constant, please try to
        make things (e.g., kernel size) static if possible"
      cause: value-not-static
    - paste: "RuntimeError: Unsupported: ONNX export of instance_norm for unknown channel size."
      cause: value-not-static
    - paste: |
        Traceback (most recent call last):
          File "ship.py", line 9, in <module>
            torch.onnx.export(model, (batch,), "tagger.onnx")
        RuntimeError: Only tuples, lists and Variables are supported as JIT inputs/outputs.
      cause: unsupported-value-type
    - paste: "RuntimeError: state_dict changed after running the tracer; something weird is happening in your model!"
      cause: state-not-registered
    - paste: "torch.onnx.OnnxExporterError: Module onnx is not installed!"
      cause: export-call
    - paste: "TorchExportError: Failed to export the model with torch.export. This is step 1/3 of exporting the model to
        ONNX."
      cause: exporter-step-failed
    - "torch.onnx.errors.SymbolicValueError: Cannot determine scalar type for this instance"
    - paste: |
        Traceback (most recent call last):
          File "run.py", line 20, in <module>
            torch.onnx.export(model, batch, "tagger.onnx")
        RuntimeError: tuple appears in op that does not forward tuples
      cause: export-call
  reject:
    - "RuntimeError: Unsupported: ONNX export of index_put in opset 9. Please try opset version 11."
    - "RuntimeError: Cannot insert a Tensor that requires grad as a constant."
    - "With tensorflow:\nValueError: Module onnx is not installed"
references:
  - https://docs.pytorch.org/docs/stable/onnx_export.html
