format: 1
id: dtype-mismatch
title: an operation got tensors of different dtypes
summary:
  - "the input is {input}, but the layer's weights are {weights}"
  - "one tensor is {one}, and the other is {other}"
messages:
  - "expected scalar type {a:dtype} but found {b:dtype}"
  - "Expected object of scalar type {a:dtype} but got scalar type {b:dtype}"
  - wording: "Found dtype {b:dtype} but expected {a:dtype}"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - wording: "expected dtype {a:dtype} but got dtype {b:dtype}"
    needs: no-rival
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - wording: "expected dtype {a:dtype} for `{_:name}` but got dtype {b:dtype}"
    needs: no-rival
  - "mat1 and mat2 must have the same dtype"
  - "self and mat2 must have the same dtype"
  - "expected m1 and m2 to have the same dtype, but got: {a:dtype} != {b:dtype}"
  - "expected mat1 and mat2 to have the same dtype, but got: {a:dtype} != {b:dtype}"
  - "addmv input tensors must have the same dtype"
  - "expected both vectors to have same dtype, but found {a:dtype} and {b:dtype}"
  - "Input type ({given:dtype}) and bias type ({held:dtype})"
  - "Input type ({given:dtype}) and weight type ({held:dtype})"
  - "input dtype ({given:dtype}) does not match weight dtype ({held:dtype})"
  - "input must have the type {held:dtype}, got type {given:dtype}"
  - "tensors are not the same dtype, found input tensor with {a:dtype} and {_:name} tensor with {b:dtype}"
  - "mixed dtype (CPU): expect"
  - "mixed dtype (CPU): all inputs must share same datatype"
  - "Expected query, key, and value to have the same dtype"
  - "Expected attn_mask dtype to be bool or"
  - "invalid dtype for bias - should match query's dtype"
  - "Index put requires the source and destination dtypes match, got {a:dtype} for the destination and {b:dtype}"
  - "Expected self.dtype to be equal to src.dtype"
  - "self ({a:dtype}) and source ({b:dtype}) must have the same scalar type"
  - "self and source expected to have the same dtype"
  - "expected self and source to have same dtypes but got{a:dtype} and {b:dtype}"
  - "expected input and grid to have same dtype, but input has {a:dtype} and grid has {b:dtype}"
  - wording: "Expected {_:name} and {_:name} to have the same dtype, but found {_:name} of type {a:dtype} and {_:name} of type {b:dtype}"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "Promotion for Float8 Types is not supported, attempted to promote {a:dtype} and {b:dtype}"
  - wording: "only supports boolean masks, but got mask with dtype"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "expected BoolTensor for mask"
  - "expected mask dtype to be Bool but got"
  - "where expected condition to be a boolean tensor"
  - wording: "{a:dtype} did not match {b:dtype}"
    type: '^RuntimeError$'
    test: a != b
  # These also report tensors on different devices, which belong to device-mismatch.
  - wording: "Input type ({x:tensor}) and weight type ({w:tensor})"
    test: x_device == w_device and x_dtype != w_dtype
  - wording: "Input type ({x:tensor}) and bias type ({w:tensor})"
    test: x_device == w_device and x_dtype != w_dtype
  - wording: "Expected object of type {s:tensor} but found type {t:tensor}"
    test: only_dtypes_differ
  - wording: "expected type {s:tensor} but got {t:tensor}"
    test: only_dtypes_differ
  - wording: "to have the same type as tensor for argument {_:text}; but type {s:tensor} does not equal {t:tensor}"
    test: only_dtypes_differ
  - wording: "expected {s:tensor} (got {t:tensor})"
    test: only_dtypes_differ
  - wording: "expected device {here:device} and dtype {a:dtype} but got device {there:device} and dtype {b:dtype}"
    test: here == there and a != b
  - wording: "expected backend {here:device} and dtype {a:dtype} but got backend {there:device} and dtype {b:dtype}"
    test: here == there and a != b
  - wording: "expected TensorOptions(dtype={a:dtype}, device={here:device}, layout={_:text} (got
      TensorOptions(dtype={b:dtype}, device={there:device}"
    test: here == there and a != b
  - "Expected weight to have type {a:dtype} but got {b:dtype}"
  - "Expected bias to have type {a:dtype} but got {b:dtype}"
  - "Expected running_mean to have type {a:dtype} but got {b:dtype}"
  - "output tensor must have the same type as input tensor"
  - "input tensor must be the same type as the output tensor"
  - "dets should have the same type as scores"
  - "meshgrid expects all tensors to have the same dtype"
  - wording: "query and key must have the same dtype"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - wording: "query and value must have the same dtype"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "Query/Key/Value should either all have the same dtype"
  - "Query/Key/Value should all have the same dtype"
  - "only bool and floating types of {_:name} are supported"
details:
  - "same dtype, but got {a:dtype} and {b:dtype}"
  - "but got query.dtype: {a:dtype} key.dtype: {b:dtype}"
signs:
  in_collective:
    - message: 'same type as (input|the output) tensor'
  integer_mask:
    - message: 'attn_mask\.dtype: (long|int|unsigned|__int)'
    - message: 'only bool and floating types of'
  double_model:
    - test: weights == 'float64'
    - message: 'mat1 and mat2 must have the same dtype, but got Float and Double'
      test: in_layer
  in_layer:
    - trace: [nn/modules/linear.py, nn/modules/conv.py, nn/modules/rnn.py]
    - message: 'Input type|argument #\d+ .(mat[12]|weight)'
  in_loss:
    - trace: [nn/modules/loss.py, binary_cross_entropy, mse_loss]
    - message: 'argument #\d+ .target|Found dtype'
  about_mask:
    - message: 'boolean masks|for mask|expected mask|expected condition|argument #\d+ .(mask|condition)'
    - test: "'bool' in pair and 'uint8' in pair"
  quantized:
    - message: \bqu?int(8|32)\b
let:
  only_dtypes_differ: s_device == t_device and s_dtype != t_dtype
  input: [given, x_dtype]
  weights: [held, w_dtype]
  one: [input, a, s_dtype]
  other: [weights, b, t_dtype]
  pair: (one, other) if one != other else (one,)
  has_half: "'float16' in pair or 'bfloat16' in pair"
  has_integer: "'int64' in pair or 'int32' in pair or 'uint8' in pair or 'int16' in pair or 'bool' in pair"
  has_float: "'float32' in pair or 'float64' in pair or has_half"
causes:
  - id: float64-data
    title: float64, usually from NumPy or pandas, meets float32
    clues:
      - test: "'float64' in pair and not has_integer"
        say: one of the tensors is float64
        weight: 4
      - test: "'float64' not in pair"
        say: neither tensor is float64
        weight: -3
    explain: NumPy and pandas make float64, and `torch.from_numpy` and `torch.tensor` keep it, while layers are
      float32. The message may say that it expected Double even so, since it goes by whichever tensor comes first.
    fix:
      - test: double_model
        say: Here the model is the float64 one. Remove its `.double()`, or convert the input with `x = x.double()`.
      - Convert inputs and float targets where they are made, as in `torch.from_numpy(array).float()`, and keep the
        result, since `.float()` returns a new tensor. If you need the precision, make the model and all its data
        `.double()` instead.
    repro:
      test: not double_model
      setup: |
        import numpy as np
        import torch
        from torch import nn

        layer, array = nn.Linear(3, 2), np.ones((4, 3))
      broken: |
        layer(torch.from_numpy(array))
      fixed: |
        layer(torch.from_numpy(array).float())
  - id: mixed-precision
    title: only a part of the model or its data is in half precision
    clues:
      - test: has_half and not has_integer and 'float64' not in pair
        say: "{one} meets {other}"
        weight: 4
      - message: 'mixed dtype|attn_mask dtype|dtype for bias|Float8'
        test: not integer_mask
        say: this check usually fails in reduced precision
        weight: 2
      - test: in_collective
        say: a collective's buffers differ, as when sharded parameters have two precisions
        weight: 3
      - test: len(pair) == 2 and not has_half and (has_integer or 'float64' in pair)
        say: neither tensor is in half precision
        weight: -3
    explain: Converting a model with `.half()`, or loading it in float16 or bfloat16, does not convert its inputs,
      tensors made inside `forward`, or parts that are loaded separately. A result of `autocast` also stays in half
      precision after the block ends.
    fix:
      - test: in_collective
        say: Under ZeRO-3 or FSDP, load the model and its adapters in the dtype that the trainer is set to use. In a
          collective of your own, make the output with `dtype=x.dtype`.
      - test: weights == 'float32'
        say: This layer is still float32. Convert it with the rest of the model, run it inside the same
          `torch.autocast` block, or give it `x.float()`.
      - For inference, load every part in one dtype, convert float inputs with `x.to(next(model.parameters()).dtype)`,
        and make new tensors with `dtype=x.dtype`. For training, keep float32 weights and use `torch.autocast`.
    repro:
      setup: |
        import torch
        from torch import nn

        model, x = nn.Linear(3, 2).bfloat16(), torch.randn(4, 3)
      broken: |
        model(x)
      fixed: |
        model(x.to(next(model.parameters()).dtype))
  - id: integer-data
    title: integers reach an operation that works on floats
    clues:
      - test: has_integer and has_float and not about_mask
        say: "{one} meets {other}"
        weight: 4
      - test: integer_mask
        say: the attention mask holds integers
        weight: 7
      - test: not has_integer
        say: neither tensor holds integers
        weight: -3
    explain:
      - test: in_loss
        say: Losses such as `BCELoss` and `MSELoss` need float targets, even for labels of 0 and 1. Class weights
          must be floats too.
      - test: "'uint8' in pair"
        say: Images are loaded as uint8, from 0 to 255, and layers do not convert their input.
      - A tensor made from whole numbers has an integer dtype, and this operation does not convert it.
    fix:
      - message: only bool and floating
        say: Pass a bool mask in which true marks what to ignore. For a tokenizer's mask, that is `attention_mask == 0`.
      - test: integer_mask
        say: Pass `mask.bool()`, where true marks what may be attended to. A float mask would be added to the scores.
      - test: in_loss
        say: Pass `target.float()`, or `weight.float()` for class weights. Only the class numbers of
          `CrossEntropyLoss` and `NLLLoss` stay integers.
      - test: "'uint8' in pair and in_layer"
        say: Convert and scale the image, as `x.float() / 255` or torchvision's `ToTensor` does.
      - test: in_layer
        say: Convert the input with `x = x.float()`. If it holds token or category ids, put an `nn.Embedding` first
          instead.
      - Convert the integer tensor with `.float()`, or with `.to(other.dtype)`. Converting the float one to integers
        would drop its fractions and its gradient.
    repro:
      test: "'uint8' in pair and not in_loss"
      setup: |
        import torch
        from torch import nn

        conv = nn.Conv2d(3, 4, 3)
        image = torch.randint(256, (1, 3, 8, 8), dtype=torch.uint8)
      broken: |
        conv(image)
      fixed: |
        conv(image.float() / 255)
  - id: mask-dtype
    title: a mask is not of the dtype that masks have in this version of torch
    clues:
      - test: about_mask
        say: the message is about a mask
        weight: 6
      - test: not about_mask
        say: the message names no mask
        weight: -3
    explain: Masks, and the results of comparisons, have been bool since torch 1.2. Before that they were uint8, and
      older code mixes the two.
    fix:
      - test: torch_version < (1, 2)
        say: This version of torch takes uint8 masks, so convert with `mask.byte()`.
      - Make every mask bool, with `mask.bool()` or a comparison such as `mask != 0`, in place of `.byte()` and
        `ByteTensor`.
    repro:
      setup: |
        import torch

        scores, mask = torch.randn(3), torch.tensor([0, 0, 1], dtype=torch.uint8)
      broken: |
        scores.masked_fill(mask, 0)
      fixed: |
        scores.masked_fill(mask.bool(), 0)
  - id: other-dtypes
    title: two tensors were made with different dtypes, and this operation does not convert them
    clues:
      - test: len(pair) == 2 and not has_float and not about_mask
        say: "{one} meets {other}"
        weight: 4
      - test: "'complex64' in pair or 'complex128' in pair"
        say: one of the tensors is complex
        weight: 4
    explain: Arithmetic such as `+` promotes its operands to one dtype. Matrix products and writes by index do not,
      and in early releases of torch few operations did.
    fix: Convert the narrower tensor to the wider one's dtype, with `.to(other.dtype)`.
    repro:
      setup: |
        import torch

        counts, rows = torch.zeros(4, dtype=torch.int64), torch.tensor([0, 2])
        found = torch.ones(2, dtype=torch.int32)
      broken: |
        counts[rows] = found
      fixed: |
        counts[rows] = found.to(counts.dtype)
  - id: quantized-meets-float
    title: a quantized tensor meets a float one
    clues:
      - test: quantized
        say: one of the tensors is quantized
        weight: 8
      - test: not quantized
        say: neither tensor is quantized
        weight: -3
    explain: A converted layer takes and gives quantized tensors, and a layer that was left alone takes floats. Neither
      converts its input.
    fix: Put a `QuantStub` before the quantized layers and a `DeQuantStub` after them, then prepare and convert the
      model again. Outside a model, call `.dequantize()`.
    repro:
      setup: |
        import torch
        from torch import nn

        conv = nn.Conv2d(3, 4, 3)
        image = torch.quantize_per_tensor(torch.rand(1, 3, 8, 8), 0.1, 0, torch.quint8)
      broken: |
        conv(image)
      fixed: |
        conv(image.dequantize())
questions:
  - ask: What is the `.dtype` of each tensor on the failing line, and of the layer's weight?
    answers:
      float64-data: one is float64
      mixed-precision: one is float16 or bfloat16
      integer-data: one is an integer type, and another a float
      other-dtypes: two integer types, or one is complex
examples:
  match:
    - paste: "RuntimeError: Expected attn_mask dtype to be bool or to match query dtype, but got attn_mask.dtype: long int
        and  query.dtype: float instead."
      cause: integer-data
    - paste: "RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float"
      cause: float64-data
    - paste: "RuntimeError: expected scalar type Half but found Float"
      cause: mixed-precision
    - paste: "RuntimeError: Input type (float) and bias type (struct c10::Half) should be the same"
      cause: mixed-precision
    - paste: "RuntimeError: Input type (torch.cuda.ByteTensor) and weight type (torch.cuda.HalfTensor) should be the same"
      cause: integer-data
    - paste: "RuntimeError: Found dtype Long but expected Float"
      cause: integer-data
    - paste: "RuntimeError: Expected object of scalar type Long but got scalar type Float for argument #2 'mat2'"
      cause: integer-data
    - paste: "RuntimeError: Expected object of scalar type Byte but got scalar type Float for argument #2 'mask'"
      cause: mask-dtype
    - paste: "RuntimeError: Index put requires the source and destination dtypes match, got Long for the destination and
        Int for the source."
      cause: other-dtypes
    - "RuntimeError: expected m1 and m2 to have the same dtype, but got: c10::BFloat16 != float"
    - "RuntimeError: Expected object of type torch.DoubleTensor but found type torch.FloatTensor for argument #2 'weight'"
    - "RuntimeError: Expected object of type Variable[torch.FloatTensor] but found type Variable[torch.LongTensor]"
    - "RuntimeError: expected type torch.cuda.FloatTensor but got torch.cuda.DoubleTensor"
    - "RuntimeError: expected backend CUDA and dtype Float but got backend CUDA and dtype Long"
    - "RuntimeError: expected device cuda:0 and dtype Float but got device cuda:0 and dtype Half"
    - "RuntimeError: expected dtype float for `end` but got dtype c10::BFloat16"
    - "RuntimeError: Expected tensor for argument #1 'input' to have the same type as tensor for argument #2 'weight';
      but type torch.cuda.DoubleTensor does not equal torch.cuda.FloatTensor"
    - "ValueError: input must have the type torch.float32, got type torch.float64"
    - "RuntimeError: Input and parameter tensors are not the same dtype, found input tensor with Double and parameter
      tensor with Float"
    - "RuntimeError: Expected query, key, and value to have the same dtype, but got query.dtype: float key.dtype: float
      and value.dtype: c10::Half instead."
    - "RuntimeError: linalg.solve: Expected A and B to have the same dtype, but found A of type Float and B of type
      Double instead"
    - "RuntimeError: mixed dtype (CPU): expect parameter to have scalar type of Float"
    - "RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char"
    - "RuntimeError: Float did not match Double"
    - "TypeError: expected TensorOptions(dtype=float, device=cpu, layout=Strided) (got TensorOptions(dtype=long int,
      device=cpu, layout=Strided))"
    - "RuntimeError: dets should have the same type as scores"
    - "RuntimeError: Expected weight to have type Float but got Half"
    - paste: "RuntimeError: expected scalar type QUInt8 but found Float"
      cause: quantized-meets-float
    - paste: "AssertionError: only bool and floating types of key_padding_mask are supported"
      cause: integer-data
    - paste: "RuntimeError: output tensor must have the same type as input tensor"
      cause: mixed-precision
  reject:
    - "RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same"
    - "RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.HalfTensor) should be the same"
    - "RuntimeError: expected device cpu and dtype Float but got device cuda:0 and dtype Float"
    - "RuntimeError: Expected object of scalar type Long but got scalar type Float for argument #2 'target'"
    - "RuntimeError: result type Float can't be cast to the desired output type Long"
    - "ValueError: Tensor conversion requested dtype float32 for Tensor with dtype float64"
    - "ValueError: Buffer dtype mismatch, expected 'double' but got 'float'"
    - "pandera.errors.SchemaError: column 'age': found dtype float64 but expected int64"
    - "TypeError: expected dtype float64 but got dtype int64"
references:
  - https://docs.pytorch.org/docs/stable/tensor_attributes.html
  - https://docs.pytorch.org/docs/stable/amp.html
