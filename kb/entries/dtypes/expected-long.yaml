format: 1
id: expected-long
title: class labels or indices are not int64
summary:
  - "int64 (Long) is needed here, but the tensor is {got}"
messages:
  - wording: "expected scalar type Long but found {found:dtype}"
    test: not in_arithmetic
  - wording: "Expected object of scalar type Long but got scalar type {found:dtype}"
    test: not in_arithmetic
  - wording: "Expected object of type {s:tensor} but found type {t:tensor} for argument #{_:int} 'target'"
    test: s_dtype == 'int64' and t_dtype != 'int64' and s_device == t_device
  - wording: "Expected object of type {s:tensor} but found type {t:tensor} for argument #{_:int} 'index'"
    test: s_dtype == 'int64' and t_dtype != 'int64' and s_device == t_device
  - "expected target dtype to be Long or Byte, but got {found:dtype}"
  - "nll_loss_forward_reduce_cuda_kernel_2d_index not implemented for '{found:dtype}'"
  - "nll_loss_forward_reduce_cuda_kernel_1d_index not implemented for '{found:dtype}'"
  - "nll_loss_forward_no_reduce_cuda_kernel_index not implemented for '{found:dtype}'"
  - "'indices' to have one of the following scalar types: Long, Int; but got {t:tensor}"
  - "'indices' to have scalar type Long; but got {t:tensor}"
  - "tensors used as indices must be long"
  - wording: "Expected dtype int64 for index"
    type: '^(Error)?$|(Runtime|Index)Error|Exception|torch|c10'
  - "Expected dtype int32/int64 for index"
  - "Expected dtype int32 or int64 for index"
  - "Expected a long tensor for index, but got {found:dtype}"
  - "dtype of indices should be Long but got {found:dtype}"
  - "one_hot is only applicable to index tensor"
  - "'indices' to have one of the following scalar types: Long, Int"
  - "target labels must of int64 type"
signs:
  about_target:
    - trace: [cross_entropy, nll_loss]
    - message: 'argument #\d+ .target|target dtype|nll_loss'
  about_index:
    - message: 'indices|for index|index tensor|argument #\d+ .index'
  in_embedding:
    - message: 'argument #\d+ .indices'
  # A layer or product that is given integers expects its other operand to be Long too.
  in_arithmetic:
    - message: 'argument #\d+ .(mat|vec|batch|other|weight|bias|tensor|self|source|src|value)|sequence element'
    - trace: [nn/modules/linear.py, nn/modules/conv.py, nn/modules/rnn.py, F.linear, F.conv]
      test: not about_target and not about_index
    - line: '\b(matmul|mm|bmm|mv|einsum|where)\(|\s@\s'
      test: not about_target and not about_index
let:
  got: [found, t_dtype]
causes:
  - id: labels-not-long
    title: the class labels are not int64
    clues:
      - test: about_target
        say: the error is about a classification loss's target
        weight: 4
    explain:
      - test: got == 'int32' and os == 'windows'
        say: "`CrossEntropyLoss` and `NLLLoss` take class numbers as int64. On Windows, NumPy before 2.0 makes int32 by
          default."
      - "`CrossEntropyLoss` and `NLLLoss` take class numbers as int64. `torch.Tensor(...)` makes float32 whatever it is
        given, and `torch.from_numpy` keeps the array's dtype."
    fix:
      - test: got == 'int32' or got == 'uint8'
        say: "Convert the very tensor that the loss is given: `criterion(output, target.long())`."
      - Pass `target.long()`, and leave the model's output as floats. If the targets are measurements and not class
        numbers, that would cut off their fractions; use `nn.MSELoss` instead.
    repro:
      setup: |
        import torch
        from torch import nn

        output, target = torch.randn(3, 4), torch.Tensor([0, 3, 1])
      broken: |
        nn.CrossEntropyLoss()(output, target)
      fixed: |
        nn.CrossEntropyLoss()(output, target.long())
  - id: indices-not-long
    title: a tensor used as indices is not int64
    clues:
      - test: about_index
        say: the message is about indices
        weight: 4
    explain:
      - test: in_embedding
        say: An embedding looks rows up by number, so it takes ids. They become floats when made with `torch.Tensor` or
          `torch.zeros`, or converted with the rest of a batch.
      - Indices become floats when they are made with `torch.Tensor` or `torch.zeros`, divided with `/`, or joined to a
        float tensor.
    fix:
      - test: in_embedding
        say: Make the ids with `dtype=torch.long`, and keep `.float()` and `.half()` away from them, since half
          precision rounds large ids. If the input holds features and not ids, use `nn.Linear` instead.
      - Make the indices with `dtype=torch.long`, and divide them with `//`. `index.long()` also works, and cuts off
        any fraction. A mask of zeros and ones needs `.bool()` instead.
    repro:
      setup: |
        import torch
        from torch import nn

        embedding = nn.Embedding(10, 4)
      broken: |
        embedding(torch.Tensor([1, 5, 2]))
      fixed: |
        embedding(torch.tensor([1, 5, 2], dtype=torch.long))
  - id: integer-input
    title: a layer or matrix product was given integers, and so expects its weights to be Long too
    explain: Some operations take the dtype of their first operand as the expected one. The Long tensor is then the
      one at fault.
    fix: Convert the input with `x.float()`.
    no_repro: With its traceback, this error is diagnosed as dtype-mismatch, which has the repro.
questions:
  - ask: Which call fails?
    answers:
      labels-not-long: the loss
      indices-not-long: an embedding, `gather`, `scatter` or indexing
      integer-input: a Linear layer, a convolution or a matrix product
examples:
  match:
    - "RuntimeError: expected scalar type Long but found Int"
    - paste: "RuntimeError: Expected object of scalar type Long but got scalar type Double for argument #2 'target'"
      cause: labels-not-long
    - paste: "RuntimeError: Expected object of type torch.cuda.LongTensor but found type torch.cuda.FloatTensor for
        argument #2 'target'"
      cause: labels-not-long
    - paste: "RuntimeError: \"nll_loss_forward_reduce_cuda_kernel_2d_index\" not implemented for 'Int'"
      cause: labels-not-long
    - "RuntimeError: expected target dtype to be Long or Byte, but got Float"
    - paste: "RuntimeError: Expected tensor for argument #1 'indices' to have scalar type Long; but got CPUFloatTensor
        instead (while checking arguments for embedding)"
      cause: indices-not-long
    - "RuntimeError: Expected tensor for argument #1 'indices' to have one of the following scalar types: Long, Int; but
      got torch.cuda.HalfTensor instead (while checking arguments for embedding)"
    - "IndexError: tensors used as indices must be long, int, byte or bool tensors"
    - "RuntimeError: gather(): Expected dtype int64 for index"
    - "RuntimeError: one_hot is only applicable to index tensor of type LongTensor."
    - "AssertionError: target labels must of int64 type, instead got torch.float32"
  reject:
    - "RuntimeError: Expected object of scalar type Long but got scalar type Float for argument #2 'mat2'"
    - "RuntimeError: Expected object of type torch.cuda.LongTensor but found type torch.LongTensor for argument #3 'index'"
    - "RuntimeError: expected scalar type Float but found Long"
    - "IndexError: arrays used as indices must be of integer (or boolean) type"
    - "TypeError: Expected dtype int64 for index, got object"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.nn.functional.cross_entropy.html
  - https://docs.pytorch.org/docs/stable/tensor_attributes.html
