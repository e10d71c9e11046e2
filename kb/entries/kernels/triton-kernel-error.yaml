format: 1
id: triton-kernel-error
title: Triton could not compile or load a kernel
summary:
  - "a Triton kernel needs {required} bytes of shared memory, and this GPU allows {limit}"
needs: no-rival
messages:
  - "out of resource: shared memory, Required: {required:int}, Hardware limit: {limit:int}"
  - "out of resource: {_:text}, Required: {_:int}, Hardware limit"
  - "Reducing block sizes or `num_stages` may help"
  - "No valid triton configs"
  - "Triton Error [CUDA]: device kernel image is invalid"
  - "PassManager::run failed"
  - triton.compiler.errors.CompilationError
  - triton.compiler.errors.UnsupportedLanguageConstruct
  - "Triton Error [HIP]: Code: {_:int}, Messsage: device kernel image is invalid"
  - "Internal Triton PTX codegen error"
  - "`ptxas` failed with error code"
  - "not supported in this architecture. The supported fp8 dtypes are"
  - "fp8e4nv data type is not supported on CUDA arch"
  - "Conversion from/to f8e4m3nv is only supported on compute capability"
  - wording: "Unsupported conversion from {_:name} to"
    text: 'triton\b|\btt\.fp_to_fp'
  - "arange's range must be a power of 2"
  - "arange's arguments must be of type tl.constexpr"
  - {wording: "Shape element {_:int} must be a power of 2", text: triton}
  - "exceeds triton maximum tensor numel"
  - "Cannot access global variable {_:name} from within @jit'ed function"
  - "Did you forget to add @triton.jit"
  - "Cannot call @triton.jit'd outside of the scope of a kernel"
  - "Cannot make_shape_compatible: incompatible dimensions"
  - {wording: "Input shapes should have M >=", text: triton}
  - "All values in both first input shape {_:text} and second input shape"
signs:
  too_big:
    - message: out of resource|Reducing block sizes
  no_dtype:
    - text: 'supported fp8 dtypes are|fp8e4nv data type is not|f8e4m3nv is only|Unsupported conversion from|Feature
        \W+bf16\W+requires'
  bad_image:
    - message: kernel image is invalid
  unknown_gpu:
    - text: 'is not defined for option .gpu-name|computeCapability not supported'
  in_backend:
    - message: PassManager|ptxas|PTX codegen|valid triton configs
causes:
  - id: blocks-too-large
    title: the kernel's blocks are too large for this GPU
    clues:
      - test: too_big
        say: the kernel asks for more on-chip resources than the GPU has
        weight: 6
    explain:
      - "The kernel was tuned for a GPU with more shared memory, and needs {round(required / limit, 1)} times what this
        one has. That is on-chip memory, so freeing GPU memory does not help."
      - The kernel was tuned for a GPU with more on-chip memory or threads. Freeing GPU memory does not help.
    fix:
      - text: 'backend=.inductor|InductorError|torch/_inductor/'
        say: The kernel comes from `torch.compile`. Compile without `max-autotune`, or run this model uncompiled. For
          FlexAttention, pass smaller blocks in `kernel_options`.
      - Lower the kernel's `num_stages`, then halve its block sizes. If it is a library's, update the library or choose
        another of its backends. Half-precision inputs need less than float32 ones.
    no_repro: It needs Triton and a GPU.
  - id: dtype-not-on-gpu
    title: this GPU does not have the kernel's number format
    clues:
      - test: no_dtype
        say: the compiler refuses a dtype or a conversion
        weight: 6
    explain:
      - text: 'backends/amd/|\bMI3[02]\d'
        say: AMD's MI300 series uses the `fnuz` float8 formats, and the kernel was given NVIDIA's `float8_e4m3fn`.
      - On NVIDIA GPUs, `float8_e4m3fn` (Triton's `fp8e4nv`) needs compute capability 8.9, and bfloat16 needs 8.0.
    fix:
      - text: 'backends/amd/|\bMI3[02]\d'
        say: Update the library, or turn off the feature that uses this kernel. Its weights and their scales have to be
          converted for `float8_e4m3fnuz`. A 16-bit checkpoint avoids that, and takes twice the memory.
      - Use weights, and a KV cache, in a format that the GPU has, such as float16 or an integer quantization.
    no_repro: It needs Triton and a GPU.
  - id: toolchain-mismatch
    title: Triton's assembler does not fit the driver or the GPU
    clues:
      - test: bad_image or unknown_gpu
        say: the kernel was assembled for another driver or GPU
        weight: 6
    explain:
      - test: unknown_gpu
        say: The GPU is newer than this Triton and the `ptxas` that it brings.
      - Triton brings its own `ptxas`, whatever CUDA version torch was built for. A driver of an earlier major CUDA
        version cannot load its output.
    fix:
      - test: unknown_gpu
        say: Update torch, which brings a newer Triton, or set `TRITON_PTXAS_PATH` to the `ptxas` of a CUDA toolkit that
          knows this GPU.
      - Update the NVIDIA driver, or set `TRITON_PTXAS_PATH` to the `ptxas` of a toolkit no newer than the CUDA version
        that `nvidia-smi` shows. Then delete `~/.triton/cache`.
    no_repro: It needs Triton and an older driver.
  - id: kernel-source
    title: the kernel breaks a rule of Triton's language
    clues:
      - test: not (too_big or no_dtype or bad_image or in_backend)
        say: the message is about the kernel's source
        weight: 4
    explain: Block shapes must be compile-time powers of two within Triton's limits, and a kernel can use only
      `tl.constexpr` globals. The rules have tightened between releases.
    fix:
      - message: power of 2|must be of type tl
        say: Round the block size up with `triton.next_power_of_2`, pass it as a `tl.constexpr` argument, and mask the
          excess in loads and stores.
      - message: maximum tensor numel
        say: Use a smaller block, and loop over the rest inside the kernel.
      - In your own kernel, mend the line that the message marks. For a library's, install the Triton release that the
        library asks for.
    no_repro: It needs Triton.
  - id: compiler-fault
    title: Triton's compiler failed on a valid kernel
    clues:
      - test: in_backend
        say: a late stage of the compiler failed
        weight: 2
    explain: The reason is in the `error` lines that the compiler printed before the traceback. Often this Triton is not
      the one that torch or the library was released with, or no longer supports the GPU.
    fix: Run `pip check`, and install the Triton that your torch requires. If it still fails, update both, or choose a
      backend that does not use Triton.
    no_repro: It needs Triton and a GPU.
examples:
  match:
    - paste: "triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit:
        101376. Reducing block sizes or `num_stages` may help."
      cause: blocks-too-large
    - paste: |
        triton.compiler.errors.CompilationError: at 1:0:
        def scale_kernel(x_ptr, out_ptr, BLOCK: tl.constexpr):
        ^
        ValueError("type fp8e4nv not supported in this architecture. The supported fp8 dtypes are ('fp8e4b15', 'fp8e5')")
      cause: dtype-not-on-gpu
    - paste: "RuntimeError: Triton Error [CUDA]: device kernel image is invalid"
      cause: toolchain-mismatch
    - paste: |
        triton.compiler.errors.CompilationError: at 3:11:
        def row_sum(x_ptr, out_ptr, WIDTH: tl.constexpr):
            row = tl.program_id(0)
            cols = tl.arange(0, WIDTH)
                   ^
        arange's range must be a power of 2
      cause: kernel-source
    - paste: "RuntimeError: PassManager::run failed"
      cause: compiler-fault
  reject:
    - "RuntimeError: Triton Error [CUDA]: an illegal memory access was encountered"
    - "RuntimeError: Cannot find a working triton installation."
    - "tritonclient.utils.InferenceServerException: unsupported conversion from BYTES to FP32"
