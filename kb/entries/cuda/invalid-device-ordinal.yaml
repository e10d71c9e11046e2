format: 1
id: invalid-device-ordinal
title: the code asked for a GPU number that this process does not have
summary:
  - message: 'device=(?P<asked>\d+), num_gpus=(?P<count>\d+)'
    say: "GPU {asked} was asked for, but this process has {count}, counted from 0"
  - "GPU {index} was asked for, but this process has {available}, counted from 0"
messages:
  - wording: "invalid device ordinal"
    needs: no-rival
    test: as_torch_reports
  - wording: "invalid device ordinal"
    needs: torch-in-paste
  - wording: "Invalid device id"
    type: 'AssertionError'
    needs: torch-in-paste
  - wording: "Invalid device id"
    type: 'AssertionError'
    needs: no-rival
    innermost: '^$'
  - "device >= 0 && device < num_gpus INTERNAL ASSERT FAILED"
  - "GPU device may be out of range, do you have enough GPUs"
  - "device_id {_:word} is out of range. Please use a device index less than"
  - wording: "But your machine only has"
    message: 'You requested gpu.*only has\W+\[\d'
details:
  - "device_id cuda:{index:int} is out of range"
  - "number of accelerators available: {available:int}"
signs:
  launched:
    - line: 'local_rank|\brank\b'
    - trace: [accelerate/state.py, multiprocessing/spawn.py, init_process_group, _setup_devices, init_distributed]
    - text: 'torchrun|ChildFailedError|nproc.per.node|accelerate launch'
  counts_differ:
    - message: 'num_gpus INTERNAL ASSERT'
      trace: _check_capability
    - message: 'failed lazily at initialization.*num_gpus'
  remapped:
    - text: 'CUDA_VISIBLE_DEVICES\W{0,3}\s?=\s?["'']?(?P<first_visible>[1-9]\d?)\b'
  # Every CUDA program prints these words. They count alone, or after the prefix of torch or an extension.
  as_torch_reports:
    - message: '^\W?invalid device|^error (in \w+:|.* at line )'
    - message: '(CUDA|HIP)( \w+)? (error|failed|failure) ?[:('']|THCuda|Triton Error|from \w+GetDeviceCount'
    - type: '^RuntimeError$'
      message: '^\w+:? failed( on \w+ step| to \w+)?:'
causes:
  - id: hardcoded-index
    title: the code or its settings name a GPU that the machine lacks
    clues:
      - line: 'cuda:[1-9]|(\.cuda|set_device)\([1-9]'
        say: the failing line names a GPU by its number
        weight: 2
      - trace: [data_parallel.py, _check_balance]
        say: DataParallel was checking its `device_ids`
        weight: 3
      - trace: serialization.py
        say: a checkpoint was being restored to the GPU that it was saved from
        weight: 3
    explain: GPUs count from 0, so a machine with one has only `cuda:0`. Published code often keeps its author's numbers
      in a default argument or a config file.
    fix:
      - trace: serialization.py
        say: Load with `torch.load(path, map_location="cpu")`, and then move the model.
      - trace: [data_parallel.py, _check_balance]
        say: Leave out `device_ids`, so that DataParallel uses the GPUs that there are.
      - Use a number below `torch.cuda.device_count()`, or plain `"cuda"`. Look for `cuda:1`, `set_device`, `device_ids`
        and options such as `--gpu`.
    repro:
      gpus: 1
      setup: |
        import torch
      broken: |
        x = torch.ones(4, device="cuda:99")
      fixed: |
        x = torch.ones(4, device="cuda")
  - id: more-ranks-than-gpus
    title: a rank was given a GPU number past the last one on its node
    clues:
      - test: launched and not counts_differ
        say: the GPU is chosen by rank, in a job of several processes
        weight: 2
      - line: 'set_device\(.*local_rank'
        test: not counts_differ
        say: the failing line selects the local rank's GPU
        weight: 2
    explain: Each process takes the GPU with its own number. That fails when a node starts more processes than it has
      visible GPUs, or when a second node uses the global rank.
    fix: Set `--nproc-per-node`, `--num_processes` or the tensor-parallel size to at most `torch.cuda.device_count()` as
      seen inside the job. Choose the GPU by `LOCAL_RANK`, not by `RANK`.
    repro:
      gpus: 1
      setup: |
        import torch
      broken: |
        processes = torch.cuda.device_count() + 1
        for local_rank in range(processes):
            torch.cuda.set_device(local_rank)
      fixed: |
        processes = torch.cuda.device_count()
        for local_rank in range(processes):
            torch.cuda.set_device(local_rank)
  - id: renumbered
    title: CUDA_VISIBLE_DEVICES renumbered the GPUs, and the code uses the machine's numbers
    clues:
      - test: remapped and not counts_differ
        say: "`CUDA_VISIBLE_DEVICES` makes card {first_visible} this process's `cuda:0`"
        weight: 2
      - test: remapped and not counts_differ and named == first_visible
        text: '(cuda:|\.cuda\(|set_device\(|device_ids ?= ?\[|--gpu\w*[ =])(?P<named>[1-9]\d?)\b'
        say: "the code still asks for GPU {named}"
        weight: 3
    explain: The visible cards are numbered from 0 again. With `CUDA_VISIBLE_DEVICES=2,3` they are `cuda:0` and
      `cuda:1`, whatever `nvidia-smi` calls them. Slurm and Ray set the variable too.
    fix: Choose the cards with the variable alone, and count from `cuda:0` in the code.
    repro:
      gpus: 2
      setup: |
        import os

        os.environ["CUDA_VISIBLE_DEVICES"] = "1"
        import torch
      broken: |
        x = torch.ones(4, device="cuda:1")
      fixed: |
        x = torch.ones(4, device="cuda:0")
  - id: visibility-changed-late
    title: CUDA_VISIBLE_DEVICES changed after the GPUs had been counted
    clues:
      - test: counts_differ
        say: torch's own start-up check counted more GPUs than CUDA has
        weight: 4
    explain: CUDA reads the variable once, at the first call that needs it, which can be inside an import. After a later
      change, torch and CUDA disagree about how many GPUs there are.
    fix:
      - trace: ray/
        say: Ray sets the variable for each worker, and something used CUDA there before it was changed again. Look for
          an import or plug-in that calls `torch.cuda` as it loads, and defer that call.
      - Set the variable in the shell, or before any import of torch, and never change it afterwards. In a notebook,
        restart the kernel first.
    repro:
      gpus: 2
      setup: |
        import os
      broken: |
        os.environ["CUDA_VISIBLE_DEVICES"] = "0"
        import torch

        torch.ones(4, device="cuda")
        os.environ["CUDA_VISIBLE_DEVICES"] = "0,1"
        torch.ones(4, device="cuda:1")
      fixed: |
        os.environ["CUDA_VISIBLE_DEVICES"] = "0,1"
        import torch

        torch.ones(4, device="cuda")
        torch.ones(4, device="cuda:1")
  - id: mig-partition
    title: a card is split with MIG, so CUDA offers fewer devices than the machine lists
    clues:
      - text: '(?-i)\bMIG(-[0-9a-fG]| [1-7]g\.| instance|( mode)?:? (is )?([Ee]nabled|on\b))'
        say: the paste shows MIG in use
        weight: 3
      - test: counts_differ
        say: torch's own start-up check counted more GPUs than CUDA has
        weight: 2
    explain: With MIG on, a process may get just one instance, while torch counts the whole cards.
    fix: Set `CUDA_VISIBLE_DEVICES` to one instance's UUID from `nvidia-smi -L`, and use `cuda:0`.
    no_repro: It needs a card in MIG mode.
questions:
  - ask: Just before the failing line, what are `torch.cuda.device_count()` and `CUDA_VISIBLE_DEVICES`?
    test: not counts_differ
    answers:
      hardcoded-index: the variable is unset, and the count is not above the number in the code
      more-ranks-than-gpus: the count is below the number of processes on the node
      renumbered: the variable lists the number that the code uses
      visibility-changed-late: the variable differs from what it was when Python started
  - ask: Does the program, or a library, set `CUDA_VISIBLE_DEVICES` while it runs?
    test: counts_differ
    answers:
      visibility-changed-late: it does
      mig-partition: it does not, and `nvidia-smi -L` lists MIG devices
examples:
  match:
    - paste: |
        Traceback (most recent call last):
          File "/env/site-packages/torch/nn/parallel/data_parallel.py", line 19, in _check_balance
            dev_props = [torch.cuda.get_device_properties(i) for i in device_ids]
        AssertionError: Invalid device id
      cause: hardcoded-index
    - paste: |
        Traceback (most recent call last):
          File "fit.py", line 20, in main
            torch.cuda.set_device(args.local_rank)
        RuntimeError: CUDA error: invalid device ordinal
      cause: more-ranks-than-gpus
    - paste: |
        CUDA_VISIBLE_DEVICES=3 python fit.py --device cuda:3
        RuntimeError: cuda runtime error (10) : invalid device ordinal at torch/csrc/cuda/Module.cpp:32
      cause: renumbered
    - paste: "torch.cuda.DeferredCudaCallError: CUDA call failed lazily at initialization with error: device >= 0 &&
        device < num_gpus INTERNAL ASSERT FAILED at \"CUDAContext.cpp\":50, please report a bug to PyTorch."
      cause: visibility-changed-late
    - paste: |
        MIG is on for the second card.
        RuntimeError: device >= 0 && device < num_gpus INTERNAL ASSERT FAILED at "CUDAContext.cpp":49
      cause: mig-partition
    - "RuntimeError: HIP error: invalid device ordinal"
    - "ValueError: device_id cuda:2 is out of range. Please use a device index less than the number of accelerators
      available: 2."
    - "MisconfigurationException: You requested gpu: [0, 1]\n But your machine only has: [0]"
  reject:
    - "RuntimeError: Invalid device string: 'cuda:0,1'"
    - "RuntimeError: CUDA error: invalid device function"
    - "ValueError: Invalid device id"
    - "RuntimeError: num_gpus <= 16 INTERNAL ASSERT FAILED at \"CUDAStream.cpp\":208, please report a bug to PyTorch."
    - "cupy_backends.cuda.api.runtime.CUDARuntimeError: cudaErrorInvalidDevice: invalid device ordinal"
    - "mxnet.base.MXNetError: Check failed: e == cudaSuccess CUDA: invalid device ordinal"
    - "RuntimeError: CUDA failed with error invalid device ordinal"
    - |
      Traceback (most recent call last):
        File "phones.py", line 8, in connect
          assert serial in attached, NO_DEVICE
      AssertionError: Invalid device id
references:
  - https://pytorch.org/docs/stable/notes/cuda.html
