format: 1
id: cuda-fork
title: a forked process used CUDA, which its parent had already started
messages:
  - "Cannot re-initialize CUDA in forked subprocess"
  - wording: "CUDA error: initialization error"
    test: in_loader or forks
    needs: no-rival
  - wording: "CUDA error (3): initialization error"
    test: in_loader or forks
    needs: no-rival
  - wording: "cuda runtime error (3) : initialization error"
    test: in_loader or forks
    needs: no-rival
signs:
  in_loader:
    - text: 'in DataLoader worker|DataLoader worker \(?p(rocess|id)|_worker_loop|_utils/(worker|fetch)\.py'
  forks:
    - text: 'multiprocessing|num_workers\W*[^\W0]|\b(celery|gunicorn|uwsgi)\b'
    - text: '\bfork(ed|ing|s)?\b'
      test: not of_repository
  in_vllm:
    - trace: [vllm/]
    - text: '\bvllm\b'
  of_repository:
    - text: '\bfork(ed|ing|s)? (of )?(the |this |your |a )?(repo|project|code)|\b(my|your) fork\b'
causes:
  - id: cuda-in-dataset
    title: a DataLoader worker touches the GPU
    clues:
      - test: in_loader
        say: the error is raised in a DataLoader worker
        weight: 4
    explain: Workers are forked, and cannot use CUDA. The dataset, a transform or `collate_fn` makes or holds a CUDA
      tensor, or calls `torch.cuda`; a default device of CUDA does the same.
    fix: Keep the dataset on the CPU, and move each batch in the training loop. If it must use the GPU, pass
      `num_workers=0`, or `multiprocessing_context="spawn"`, which gives each worker its own CUDA context and memory.
    repro:
      gpus: 1
      setup: |
        import torch
        from torch.utils.data import DataLoader

        weight = torch.ones(1, device="cuda")
        options = dict(num_workers=1, multiprocessing_context="fork")
      broken: |
        for batch in DataLoader([1.0, 2.0], collate_fn=lambda rows: torch.tensor(rows).cuda(), **options):
            batch * weight
      fixed: |
        for batch in DataLoader([1.0, 2.0], collate_fn=torch.tensor, **options):
            batch.cuda() * weight
  - id: forked-after-cuda
    title: the program, or its server, forks workers after CUDA has started
    clues:
      - test: in_vllm and not in_loader
        say: vLLM forks its workers
        weight: 4
      - trace: [multiprocessing/process.py, multiprocessing/pool.py, concurrent/futures/process.py, celery/, gunicorn/]
        test: not in_loader
        say: the error is raised in a child process that is not a DataLoader's
        weight: 3
    explain: CUDA does not survive a fork. Loading a model starts it, and even `torch.cuda.is_available()` in an
      imported module is enough.
    fix:
      - test: in_vllm
        say: Set `VLLM_WORKER_MULTIPROC_METHOD=spawn` in the environment, since vLLM ignores `set_start_method`. Create
          the engine under `if __name__ == "__main__":`, or in the server's start-up hook.
      - text: '\bcelery\b'
        say: Start the worker with `--pool=solo` or `--pool=threads`, or first touch CUDA inside the task.
      - text: '\b(gunicorn|uwsgi)\b'
        say: Load the model in each worker, after the fork. Drop gunicorn's `--preload`, or give uWSGI `lazy-apps`.
      - Make the processes from `multiprocessing.get_context("spawn")`, under `if __name__ == "__main__":`. Or leave
        CUDA untouched until after the fork.
    repro:
      test: not in_vllm
      gpus: 1
      setup: |
        import multiprocessing

        import torch

        def work():
            return torch.ones(1, device="cuda").item()
      broken: |
        if __name__ == "__main__":
            work()
            with multiprocessing.get_context("fork").Pool(1) as pool:
                pool.apply(work)
      fixed: |
        if __name__ == "__main__":
            work()
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                pool.apply(work)
questions:
  - ask: Does the error go away with `num_workers=0` in every DataLoader?
    answers:
      cuda-in-dataset: "yes"
      forked-after-cuda: no, or there is no DataLoader
examples:
  match:
    - paste: |
        RuntimeError: Caught RuntimeError in DataLoader worker process 1.
        RuntimeError: CUDA error: initialization error
      cause: cuda-in-dataset
    - paste: |
        Traceback (most recent call last):
          File "/usr/lib/python3.10/multiprocessing/process.py", line 314, in _bootstrap
            self.run()
        RuntimeError: Cannot re-initialize CUDA in forked subprocess.
      cause: forked-after-cuda
  reject:
    - "RuntimeError: CUDA error: initialization error"
    - "RuntimeError: An attempt has been made to start a new process before the current process has finished"
    - "With num_workers=0:\nRuntimeError: CUDA error: initialization error"
    - "I forked the repo and ran it.\nRuntimeError: CUDA error: initialization error"
references:
  - https://pytorch.org/docs/stable/notes/multiprocessing.html
