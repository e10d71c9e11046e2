format: 1
id: cuda-busy
title: the GPU refused to let this process use it
needs: no-rival
messages:
  - "all CUDA-capable devices are busy or unavailable"
  - "CUDA-capable device(s) is/are busy or unavailable"
  - "exclusive-thread device already in use by a different thread"
  - wording: "cudaErrorDevicesUnavailable"
    needs: torch-in-paste
signs:
  sharing:
    - trace: [rebuild_cuda_tensor, _new_shared_cuda, _share_cuda_]
  default_mode:
    - text: '(\bnot|n.t) (in |set to )?Exclusive.Process|compute.mode\W+(is )?Default'
causes:
  - id: exclusive-mode
    title: the GPU takes one process at a time, and another has it
    clues:
      - text: '(?-i)\bE\. Process'
        say: "`nvidia-smi` shows the card in exclusive-process mode"
        weight: 5
      - text: 'Exclusive.Process'
        test: not default_mode
        say: the card is in exclusive-process mode
        weight: 5
      - text: '\b(slurm|sbatch|srun|torchrun|local_rank)\b'
        say: clusters often set that mode, and every rank starts on GPU 0
    explain: In exclusive mode a second process is refused, even when it is another rank of the same job.
    fix: Pick a free card with `CUDA_VISIBLE_DEVICES`. In a distributed run, call `torch.cuda.set_device(local_rank)`
      before any other CUDA call, and load with `map_location="cpu"`. An administrator can allow sharing with
      `nvidia-smi -c DEFAULT`.
    no_repro: It needs a GPU in exclusive mode.
  - id: gpu-stuck
    title: the GPU has not recovered from a crash or a suspend, or is not really available
    clues:
      - text: '\b(suspend|hibernat|vGPU|GRID [A-Z]\d)'
        say: the paste mentions a suspend or a virtual GPU
        weight: 2
    explain: A process that hung while exiting, a fault or a suspend can leave the card unusable. A vGPU with no
      licence fails in the same way.
    fix: End any leftover processes of yours that `nvidia-smi` lists, and otherwise reboot. On a rented or shared
      machine, try another node and report this one.
    no_repro: It needs a GPU in a bad state.
  - id: tensor-sent-to-process
    title: a CUDA tensor was passed to a process that cannot open it
    clues:
      - test: sharing
        say: it fails while a CUDA tensor crosses between processes
        weight: 5
    explain: The receiver must open the sender's GPU, which exclusive mode forbids.
    fix: Pass CPU tensors, and move them to the GPU in the receiving process.
    no_repro: It needs a GPU in exclusive mode.
questions:
  - ask: What does `nvidia-smi --query-gpu=compute_mode --format=csv` show?
    answers:
      exclusive-mode: Exclusive_Process or Prohibited
      gpu-stuck: Default, or an error
examples:
  match:
    - "RuntimeError: CUDA error: all CUDA-capable devices are busy or unavailable"
    - paste: "The card is in Exclusive_Process mode.\nRuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable"
      cause: exclusive-mode
  reject:
    - "tensorflow.python.framework.errors_impl.InternalError: all CUDA-capable devices are busy or unavailable"
references:
  - https://pytorch.org/docs/stable/notes/cuda.html
