format: 1
id: op-not-implemented-for-dtype
title: an operation does not support the tensor's dtype
summary:
  - "`{kernel}` does not support {dtype} tensors"
  - "this operation does not support {dtype} tensors"
messages:
  - wording: "\"{kernel:name}\" not implemented for '{found:dtype}'"
    test: len(found) > 0 and (quoted or raised_by_torch) and not about_tables
  - wording: "\"{kernel:name}\" not implemented for '{t:tensor}'"
    test: len(t) > 0
  - wording: "{kernel:name} is not implemented for type {t:tensor}"
    test: t_dtype != 'float32' and t_dtype != 'float64' and not sparse
  - "{kernel:name} not supported on CPUType for {found:dtype}"
  - "{kernel:name} not supported on CUDAType for {found:dtype}"
  - wording: "Type {t:tensor} doesn't implement stateless method"
    test: len(t) > 0
  - wording: "Type {t:tensor} doesn't implement stateless methods"
    test: len(t) > 0
  - "Can only calculate the mean of floating types. Got {found:dtype}"
  - "Input dtype must be either a floating point or complex dtype. Got: {found:dtype}"
  - wording: "input dtype should be either floating point or complex"
    type: '^(Error)?$|(Runtime|NotImplemented)Error|Exception|torch|c10'
  - "Expected a floating point or complex tensor as input. Got {found:dtype}"
  - "only support floating point and complex dtypes"
  - wording: "only supports floating-point dtypes"
    type: '^(Error)?$|(Runtime|NotImplemented)Error|Exception|torch|c10'
  - wording: "only support floating-point dtypes"
    type: '^(Error)?$|(Runtime|NotImplemented)Error|Exception|torch|c10'
  - "input tensor must be either float or double dtype"
  - "Low precision dtypes not supported. Got {found:dtype}"
  - "Got unsupported ScalarType {found:dtype}"
  - wording: "Unsupported dtype {found:dtype}"
    type: '^RuntimeError$'
    trace: [fft]
    needs: torch-in-paste
  - "(operator.invert) is only implemented on integer and Boolean-type tensors"
  - "clamp is not supported for complex types"
  - "argmax(): does not support bool input"
  - "Expected both inputs to be Half, Float or Double tensors but got {dtype:dtype}"
signs:
  quoted:
    - message: 'implemented for\s*\\?[''‘`](?-i:[A-Z])'
  raised_by_torch:
    - type: '^RuntimeError$'
  sparse:
    - message: 'sparse'
  to_numpy:
    - message: 'unsupported ScalarType'
  in_softmax:
    - message: 'softmax'
  bitwise:
    - message: 'bitwise|[lr]shift|operator\.invert|bincount|repeat_interleave'
  wants_floats:
    - message: 'floating.(point|types)'
  cpu_kernel:
    - message: '_cpu|cpu_|CPUType|LayerNormKernelImpl|unfolded2d|_kernel_impl|channels_last|torch\.HalfTensor'
  about_tables:
    - innermost: '/(pandas|polars|pyarrow|dask|cudf|xarray)/'
let:
  dtype: [found, t_dtype]
  is_half: dtype in ('float16', 'bfloat16')
  is_integer: dtype in ('int64', 'int32', 'int16', 'int8', 'uint8', 'bool')
causes:
  - id: half-on-cpu
    title: a half-precision model is running on the CPU
    clues:
      - test: is_half and cpu_kernel and not bitwise
        say: "a CPU kernel was given {dtype}"
        weight: 4
      - test: not is_half or to_numpy
        say: no half-precision kernel is involved
        weight: -3
    explain: Many CPU kernels have no float16 version, above all in older releases of torch. This usually shows when
      code meant for a GPU falls back to the CPU.
    fix:
      - text: 'stable-diffusion-webui'
        say: If you have a GPU, find out why torch is not using it; `torch.cuda.is_available()` should be true. To stay
          on the CPU, launch with `--no-half --precision full`, which doubles the model's memory.
      - If you have a GPU, check `torch.cuda.is_available()`, and move the model and its input there. To stay on the
        CPU, use `model.float()` and float32 inputs, which doubles the model's memory.
    repro:
      setup: |
        import torch

        x = torch.randn(3, 3)
      broken: |
        torch.linalg.qr(x.half())
      fixed: |
        torch.linalg.qr(x)
  - id: integer-input
    title: the operation needs floats, and the tensor holds integers or booleans
    clues:
      - test: is_integer and not bitwise
        say: "the tensor is {dtype}"
        weight: 4
      - test: wants_floats
        say: the message asks for floating point
        weight: 3
      - test: not is_integer
        say: the tensor does not hold integers
        weight: -3
    explain:
      - test: in_softmax
        say: Softmax takes float scores. In a classification loss it gets integers when the arguments are swapped, or
          when the output has been through `argmax` or `.long()`.
      - Tensors made from whole numbers, comparisons or image files have integer or bool dtypes, and this operation
        does not convert them.
    fix:
      - test: in_softmax
        say: Give a loss the model's raw float output first, and the int64 labels second. Elsewhere, convert the scores
          with `.float()`.
      - Convert the tensor first, as in `x.float()`, or create it with `dtype=torch.float32`.
    repro:
      test: not in_softmax
      setup: |
        import torch

        correct = torch.tensor([1, 0, 1, 1])
      broken: |
        correct.mean()
      fixed: |
        correct.float().mean()
  - id: no-kernel-for-dtype
    title: this one operation lacks a version for the dtype
    clues:
      - test: is_half and not cpu_kernel and not bitwise
        say: "the tensor is {dtype}"
        weight: 2
      - message: '_cuda|CUDAType'
        test: is_half
        say: the kernel runs on the GPU
        weight: 2
      - test: to_numpy
        say: NumPy has no such dtype
        weight: 4
      - message: 'for\W*(Complex|Float8|UInt(16|32|64))'
        say: few operations support this dtype
        weight: 4
    explain:
      - test: to_numpy
        say: NumPy has no bfloat16 or float8, so such a tensor cannot become an array as it is.
      - Support for half precision, float8, complex and the wider unsigned types is added one operation at a time, and
        differs between devices and releases.
    fix:
      - test: to_numpy
        say: Convert it first, as in `x.float().cpu().numpy()`.
      - test: dtype in ('complex32', 'complex64', 'complex128')
        say: Apply the operation to `x.abs()`, or to `x.real` and `x.imag`, whichever you mean. `.float()` would drop
          the imaginary part.
      - test: dtype in ('uint16', 'uint32', 'uint64')
        say: Convert to a signed type that holds the values, as in `x.to(torch.int64)`.
      - Run this one step in float32 and convert back, as in `op(x.float()).to(x.dtype)`. A newer torch may have the
        kernel.
    repro:
      test: is_half and not to_numpy
      setup: |
        import torch

        x = torch.eye(3, dtype=torch.bfloat16)
      broken: |
        torch.linalg.inv(x)
      fixed: |
        torch.linalg.inv(x.float()).to(x.dtype)
  - id: float-input
    title: the operation needs integers or booleans, and the tensor holds floats
    clues:
      - test: bitwise
        say: the operation works on bits or counts
        weight: 4
      - test: dtype in ('float32', 'float64')
        say: "the tensor is {dtype}"
      - test: is_integer
        say: the tensor holds integers already
        weight: -7
    explain: "`&`, `|`, `~`, shifts and counts are not defined on floats. `&` also binds more tightly than a
      comparison, so `x > 0 & y` applies it to `y`."
    fix: Put each comparison in brackets, as in `(x > 0) & (y > 0)`. Convert a mask with `.bool()`, and counts with
      `.long()`. For a power, write `**` and not `^`.
    repro:
      setup: |
        import torch

        first, second = torch.ones(3), torch.zeros(3)
      broken: |
        first & second
      fixed: |
        first.bool() & second.bool()
questions:
  - ask: What does `print(x.dtype, x.device)` show for the operation's input?
    answers:
      half-on-cpu: float16 or bfloat16, on the CPU
      integer-input: an integer type or bool
      no-kernel-for-dtype: half precision on a GPU, or a rarer dtype
      float-input: float32 or float64
examples:
  match:
    - paste: "RuntimeError: \"addmm_impl_cpu_\" not implemented for 'Half'"
      cause: half-on-cpu
    - paste: "RuntimeError: \"host_softmax\" not implemented for 'Long'"
      cause: integer-input
    - paste: "RuntimeError: \"triu_tril_cuda_template\" not implemented for 'BFloat16'"
      cause: no-kernel-for-dtype
    - paste: "NotImplementedError: \"bitwise_and_cpu\" not implemented for 'Float'"
      cause: float-input
    - "NotImplementedError: \"add_stub\" not implemented for 'Float8_e4m3fn'"
    - "RuntimeError: \"exp\" not implemented for 'torch.LongTensor'"
    - "RuntimeError: sqrt is not implemented for type torch.IntTensor"
    - "RuntimeError: _th_addmm not supported on CUDAType for Long"
    - "TypeError: Type torch.LongTensor doesn't implement stateless method mean"
    - "RuntimeError: mean(): could not infer output dtype. Input dtype must be either a floating point or complex dtype.
      Got: Bool"
    - "RuntimeError: std and var only support floating point and complex dtypes"
    - paste: "TypeError: Got unsupported ScalarType BFloat16"
      cause: no-kernel-for-dtype
    - "NotImplementedError: clamp is not supported for complex types"
    - "RuntimeError: Expected both inputs to be Half, Float or Double tensors but got BFloat16 and BFloat16"
  reject:
    - "RuntimeError: \"nll_loss_forward_reduce_cuda_kernel_2d_index\" not implemented for 'Float'"
    - "NotImplementedError: The operator 'aten::unique_dim' is not currently implemented for the MPS device."
    - "RuntimeError: get_device is not implemented for type torch.FloatTensor"
    - "NotImplementedError: rolling is not implemented for bool columns"
    - "TypeError: Cannot convert a MPS Tensor to float64 dtype as the MPS framework doesn't support float64."
    - |
      Traceback (most recent call last):
        File "/env/site-packages/pandas/core/groupby/groupby.py", line 9, in cumsum
          raise NotImplementedError(text)
      NotImplementedError: 'cumsum' not implemented for 'Float64'
    - "TypeError: this solver only supports floating-point dtypes"
references:
  - https://docs.pytorch.org/docs/stable/tensor_attributes.html
