format: 1
id: cuda-oom
title: the GPU ran out of memory
summary:
  - "the GPU could not give {size(request)} more: it has {size(total)}, of which this program's tensors hold
    {size(allocated)} and {size(free)} is free"
  - "the GPU could not give {size(request)} more: {size(free)} of its {size(total)} is free"
  - "the GPU could not give {size(request)} more"
needs: no-rival
messages:
  - wording: "CUDA out of memory. Tried to allocate {request:size}"
    needs: nothing
  - wording: "HIP out of memory. Tried to allocate {request:size}"
    needs: nothing
  - wording: "Allocation on device {_:int} would exceed allowed memory"
    needs: nothing
  - wording: "Allocation on device"
    text: '(^|[^.\w]|torch\.(cuda\.)?)OutOfMemoryError|\(out of memory\)|ran out of memory on your GPU'
  - "CUDA out of memory"
  - "HIP out of memory"
  - "CUDA error: out of memory"
  - "HIP error: out of memory"
  - "CUDA driver error: out of memory"
  - "cuda runtime error (2) : out of memory"
  - "THCudaCheck FAIL file={_:text} error=2 : out of memory"
  - "Triton Error [CUDA]: out of memory"
  - wording: "failed with error out of memory"
    needs: torch-in-trace
  - wording: "cudaErrorMemoryAllocation"
    needs: torch-in-trace
  - wording: "hipErrorOutOfMemory"
    needs: torch-in-paste
  - wording: "cuda runtime error"
    message: cuda runtime error ?\((2)\)\W*$
    type: ^RuntimeError$
details:
  - "Tried to allocate more than {request:size}"
  - "{total:size} total capacity"
  - "{allocated:size} already allocated; {free:size} free"
  # Up to torch 1.3, "cached" leaves out what is allocated; the later "reserved" includes it.
  - "{unallocated:size} cached"
  - "{reserved:size} reserved in total"
  - "total capacity of {total:size} of which {free:size} is free"
  - "total capacty of {total:size} of which {free:size} is free"
  - "this process has {own:size} memory in use"
  - "{allocated:size} is allocated by PyTorch"
  - "{unallocated:size} is reserved by PyTorch but unallocated"
  - "{allowed:size} allowed"
  - "Currently allocated: {allocated:size} Requested: {request:size} Device limit"
  - "Device limit: {total:size} Free (according to CUDA): {free:size}"
signs:
  serving:
    - text: '\b(vllm|sglang)\b'
  loading:
    - trace: [param_applied = fn(param), create_weights, set_module_tensor_to_device, _load_state_dict_into_meta_model]
  restoring:
    - trace: [default_restore_location, _cuda_deserialize]
  grows:
    - text: '(memory|vram)( use| usage| consumption)? (is |will )?((keeps?|gradually|slowly|steadily|constantly|continuously)
        (on )?(increas|grow|ris|going up)|(increases|grows|rises|goes up) (\w+ )?(after|with|at|on) (each|every))'
  capped:
    - test: allowed < 0.95 * total and held + request > allowed and request < free
  without_graphs:
    - text: 'no_grad|inference_mode|\b(vllm|sglang|comfyui)\b'
  tried_expandable:
    - text: '(export |set |-e |environ\W+)PYTORCH_(CUDA_|HIP_)?ALLOC_CONF\W+expandable_segments'
  small_batch:
    - text: 'batch[ _-]?(size|sz)\W{1,4}(is |of |to )?1\b'
  on_amd:
    - message: '\bHIP\b'
let:
  gib: 1024 * 1024 * 1024
  held: [reserved, allocated + unallocated]
  spare: [unallocated, reserved - allocated]
  # This includes the process's own CUDA context, which is up to about 1.5 GiB.
  outside: total - free - held
causes:
  - id: workload-too-large
    title: the model and its batch need more memory than the card has
    clues:
      - test: allocated > total / 2 or (allocated + request > 0.9 * total and request < 0.8 * total)
        say: "tensors already hold {size(allocated)} of the card's {size(total)}"
        weight: 2
      - test: loading and allocated > 0.7 * total
        say: the card filled up while the weights were still being loaded
        weight: 2
    explain:
      - test: loading
        say: The weights alone do not fit, so a smaller batch will not help.
      - test: serving
        say: The server sets most of the card aside for weights and the KV cache, and too little is left for the rest.
      - Weights, gradients, optimizer state and the activations of a whole batch must all fit at once.
        `torch.cuda.empty_cache()` frees none of them.
    fix:
      - test: loading and serving
        say: Use a quantized or smaller model, or spread it over more GPUs with tensor parallelism.
      - test: loading
        say: Load the weights in 16 bits or quantized, which changes results a little, or split them between GPUs.
      - text: '\bsglang\b'
        say: Lower `--mem-fraction-static`, `--chunked-prefill-size` or `--max-running-requests`.
      - test: serving
        say: Lower `gpu_memory_utilization`, `max_num_seqs` or `max_model_len`. `enforce_eager=True` frees the memory
          of CUDA graphs, at some cost in speed.
      - test: small_batch
        say: With a batch of 1, shrink the input (resolution or sequence length), run under `torch.autocast`, or
          recompute activations with `torch.utils.checkpoint`.
      - Use a smaller batch or input, and accumulate gradients to keep the effective batch size (BatchNorm still sees
        the small one). `torch.autocast` and `torch.utils.checkpoint` save more.
    repro:
      test: not (loading or serving or small_batch)
      gpus: 1
      virtual: false
      setup: |
        import torch

        # Stand in for a card of 1 GiB.
        torch.cuda.set_per_process_memory_fraction(2**30 / torch.cuda.get_device_properties(0).total_memory)
        model = torch.nn.Sequential(*[torch.nn.Conv2d(16, 16, 1) for _ in range(32)]).cuda()
      broken: |
        model(torch.randn(64, 16, 128, 128, device="cuda")).mean().backward()
      fixed: |
        for _ in range(8):
            (model(torch.randn(8, 16, 128, 128, device="cuda")).mean() / 8).backward()
  - id: graph-retained
    title: autograd graphs pile up, or are built where none is needed
    clues:
      - test: grows and not without_graphs
        say: memory use is said to grow from step to step
        weight: 3
      - test: grows and without_graphs and not serving
        say: memory use is said to grow, though some of the code builds no graph
        weight: 2
      - code: '^\s*(?P<summed>(total|running|epoch|train|val|test|sum)\w*\s*\+=\s*\w*loss)\s*$'
        say: "`{summed}` adds up tensors that carry their graphs"
        weight: 2
      - text: ', in (validat|eval|test|infer|predict)\w*'
        test: not without_graphs
        say: it fails during evaluation, and the paste shows no `no_grad`
      - code: 'retain_graph\s*=\s*True'
        say: the code passes `retain_graph=True`
      - test: loading or serving
        say: no graph is being built
        weight: -3
    explain: A tensor that requires grad keeps the activations behind it alive. Summing or storing such tensors, or
      evaluating with gradients on, holds those of every step.
    fix: Keep `loss.item()` or `output.detach()` instead of the tensor, and evaluate under `with torch.no_grad():`.
      `model.eval()` alone does not turn gradients off.
    repro:
      gpus: 1
      virtual: false
      setup: |
        import torch

        # Stand in for a card of 1 GiB.
        torch.cuda.set_per_process_memory_fraction(2**30 / torch.cuda.get_device_properties(0).total_memory)
        model = torch.nn.Linear(1024, 1024).cuda()
        total = 0
      broken: |
        for _ in range(100):
            total += model(torch.randn(8192, 1024, device="cuda")).square().mean()
      fixed: |
        with torch.no_grad():
            for _ in range(100):
                total += model(torch.randn(8192, 1024, device="cuda")).square().mean().item()
  - id: other-process
    title: something else holds much of the card
    clues:
      - test: outside > max(0.4 * total, 2.5 * gib) and request < free + outside
        say: "PyTorch holds only {size(held)} here, so {size(outside)} is in use outside it"
        weight: 5
      - test: total - free - own > max(0.2 * total, gib, request - free)
        say: "other processes hold {size(total - free - own)}"
        weight: 4
      - message: 'Process \d+ has [\d.]+ GiB memory in use.*(Process \d+|this process) has'
        say: the message lists more than one process on this GPU
      - message: 'CUDA error: out of memory'
        test: not serving
        say: CUDA itself failed, as it does when the card is already full at start-up
      - test: restoring
        say: "`torch.load` puts tensors back on the GPU that saved them"
      - test: outside < max(0.1 * total, gib)
        say: little is in use outside PyTorch
        weight: -3
    explain: Another job, an old notebook kernel, other ranks that all chose GPU 0, or a library such as TensorFlow in
      this same process has taken the memory.
    fix:
      - test: restoring
        say: Load with `torch.load(path, map_location="cpu")`, and check who else is using the card.
      - test: on_amd
        say: List the card's users with `rocm-smi --showpids`. Stop those that are yours, or pick a free card with
          `HIP_VISIBLE_DEVICES`.
      - List the card's users with `nvidia-smi`. Stop those that are yours, or pick a free card with
        `CUDA_VISIBLE_DEVICES`. In a distributed run, call `torch.cuda.set_device(local_rank)` first.
    no_repro: filling the card would break whatever else runs on it
  - id: fragmentation
    title: enough memory is reserved, but in pieces that are too small
    clues:
      - test: spare > request and spare > 0.1 * total
        say: "{size(spare)} is reserved but unused, which is more than the {size(request)} asked for"
        weight: 2
      - test: spare + free > request and spare > 0.2 * total
        say: "{round(100 * spare / total)}% of the card lies idle in PyTorch's cache"
        weight: 3
      - test: spare + free < request or spare < 0.02 * total
        say: the cache holds too little to matter
        weight: -3
    explain: A tensor needs one unbroken block. Sizes that change from step to step leave the cache full of gaps.
    fix:
      - test: tried_expandable or os == 'windows'
        say: Pad or bucket the inputs to a few fixed sizes, and run the largest first. Setting
          `PYTORCH_CUDA_ALLOC_CONF` to `max_split_size_mb:128` can also help, at some cost in speed.
      - message: 'reserved in total|cached'
        say: Set `PYTORCH_CUDA_ALLOC_CONF=max_split_size_mb:128` in the environment before Python starts (torch 1.10
          and later). From torch 2.1, `expandable_segments:True` works better.
      - Set `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True` in the environment before Python starts, or pad the
        inputs to a few fixed sizes.
    no_repro: depends on the allocator's version and settings
  - id: oversized-allocation
    title: a single tensor is about as large as the card, or larger
    clues:
      - test: request > 0.8 * total
        say: "one tensor of {size(request)} was asked for, on a card of {size(total)}"
        weight: 4
      - test: request > 100 * gib
        say: "{size(request)} is more than nearly any GPU has"
        weight: 4
      - test: request > 0.4 * total
        say: "that one request is {round(100 * request / total)}% of the card"
      - test: request < 0.15 * total or (request < gib / 2)
        say: the request is small
        weight: -3
    explain: Freeing memory will not be enough. Such a tensor comes from an unintended broadcast, from attention or
      distances over all pairs, or from a very large image or a whole data set taken at once.
    fix: Print the shapes at the failing line. Mend any that is unintended, such as `(n, 1)` against `(n,)`; otherwise
      shrink the input or work through it in chunks.
    repro:
      gpus: 1
      virtual: false
      setup: |
        import torch

        predicted, target = torch.randn(1_000_000, 1, device="cuda"), torch.randn(1_000_000, device="cuda")
      broken: |
        error = predicted - target
      fixed: |
        error = predicted.squeeze(1) - target
  - id: memory-capped
    title: the card has room, but a limit keeps this process from using it
    clues:
      - test: capped
        say: "the process is allowed only {size(allowed)} of {size(total)}"
        weight: 6
      - test: free > 2 * request and free > gib
        say: "{size(free)} is free, yet {size(request)} was refused"
        weight: 2
      - test: free < request
        say: the card really has too little free
        weight: -3
    explain:
      - test: capped
        say: Something called `torch.cuda.set_per_process_memory_fraction`.
      - The limit can be a per-process fraction, a shared GPU's quota, or, on Windows and WSL, the system memory that
        must back the GPU's.
    fix:
      - test: capped
        say: Raise the fraction, or remove the call, if the card is yours to use.
      - test: os == 'windows'
        say: Free some RAM, use fewer DataLoader workers, or enlarge the paging file.
      - Check the job's GPU quota and `ulimit -v`, and that the machine has RAM to spare.
    repro:
      test: capped
      gpus: 1
      virtual: false
      setup: |
        import torch
      broken: |
        torch.cuda.set_per_process_memory_fraction(0.001)
        torch.empty(2**29, dtype=torch.uint8, device="cuda")
      fixed: |
        torch.empty(2**29, dtype=torch.uint8, device="cuda")
questions:
  - ask: How does the card's memory use change, from before the program starts until it fails?
    answers:
      workload-too-large: it starts empty, and fills within the first steps
      graph-retained: it climbs with every step, or jumps when evaluation begins
      other-process: much is in use before the program starts
      fragmentation: it stays level, and the failure comes on a batch of unusual size
      oversized-allocation: it is low until one line fails
      memory-capped: it never comes near the card's size
examples:
  match:
    - paste: "RuntimeError: CUDA out of memory. Tried to allocate 64.00 MiB (GPU 0; 7.93 GiB total capacity; 7.10 GiB
        already allocated; 21.50 MiB free; 48.12 MiB cached)"
      cause: workload-too-large
    - paste: "RuntimeError: CUDA out of memory. Tried to allocate 50.00 MiB (GPU 1; 15.78 GiB total capacity; 1.20 GiB
        already allocated; 17.00 MiB free; 1.31 GiB reserved in total by PyTorch)"
      cause: other-process
    - paste: "torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacty of
        39.39 GiB of which 1.02 GiB is free. Including non-PyTorch memory, this process has 38.36 GiB memory in use. Of
        the allocated memory 25.40 GiB is allocated by PyTorch, and 12.10 GiB is reserved by PyTorch but unallocated."
      cause: fragmentation
    - paste: "torch.OutOfMemoryError: HIP out of memory. Tried to allocate 37.25 GiB. GPU 0 has a total capacity of
        19.98 GiB of which 18.70 GiB is free."
      cause: oversized-allocation
    - paste: "RuntimeError: CUDA out of memory. Tried to allocate 512.00 MiB (GPU 0; 23.70 GiB total capacity; 4.50 GiB
        already allocated; 17.90 GiB free; 4.74 GiB allowed; 4.52 GiB reserved in total by PyTorch)"
      cause: memory-capped
    - paste: |
        torch.cuda.OutOfMemoryError: Allocation on device 0 would exceed allowed memory. (out of memory)
        Currently allocated     : 1.10 GiB
        Requested               : 14.00 GiB
        Device limit            : 12.00 GiB
        Free (according to CUDA): 10.20 GiB
      cause: oversized-allocation
    - paste: |
        GPU memory keeps growing until:
        RuntimeError: cuda runtime error (2) : out of memory at /pytorch/aten/src/THC/generic/THCStorage.cu:58
      cause: graph-retained
    - "torch.OutOfMemoryError: Allocation on device"
    - "RuntimeError: CUDA error: out of memory"
    - "THCudaCheck FAIL file=/pytorch/aten/src/THC/THCGeneral.cpp line=50 error=2 : out of memory"
    - "RuntimeError: cuda runtime error (2)"
  reject:
    - "RuntimeError: MPS backend out of memory (MPS allocated: 8.10 GB, other allocations: 1.00 GB, max allowed: 9.07 GB)"
    - "torch.OutOfMemoryError: XPU out of memory. Tried to allocate 2.00 GiB"
    - "RuntimeError: DefaultCPUAllocator: can't allocate memory: you tried to allocate 80000000000 bytes."
    - "cupy.cuda.runtime.CUDARuntimeError: cudaErrorMemoryAllocation: out of memory"
    - "CUDA error: out of memory\n  current device: 0, in function alloc at ggml-cuda.cu:370"
    - "java.lang.OutOfMemoryError: Java heap space\nAllocation on device /dev/sdb1 complete"
references:
  - https://pytorch.org/docs/stable/notes/faq.html
  - https://pytorch.org/docs/stable/notes/cuda.html
