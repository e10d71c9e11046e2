format: 1
id: cuda-start-failed
title: CUDA failed as it started, before it had counted the GPUs
generic: true
messages:
  - wording: "Unexpected error from cudaGetDeviceCount()"
    test: not other_reason
  - wording: "CUDA error: initialization error"
    test: not forks
    needs: no-rival
  - wording: "cuda runtime error (3) : initialization error"
    test: not forks
    needs: no-rival
  - wording: "CUDA driver error: initialization error"
    test: not forks
    needs: no-rival
  - wording: "MPS client failed to connect to the MPS control daemon"
    needs: torch-in-paste
signs:
  other_reason:
    - message: 'Error (34|35|46|100|101|80[234])\b'
  mps_named:
    - message: 'MPS (client|server)'
  forks:
    - text: 'DataLoader worker|_worker_loop|_utils/(worker|fetch)\.py'
    - text: 'multiprocessing|num_workers\W*[^\W0]|\b(celery|gunicorn|uwsgi)\b'
    - text: '\bfork(ed|ing|s)?\b'
      test: not of_repository
  of_repository:
    - text: '\bfork(ed|ing|s)? (of )?(the |this |your |a )?(repo|project|code)|\b(my|your) fork\b'
causes:
  - id: driver-unusable
    title: the driver is in a bad state, or the process may not use it
    clues:
      - message: 'Error 304|OS call failed'
        say: a call to the operating system failed
        weight: 2
    explain: The driver starts by opening its devices and reserving a great deal of address space. A sandbox, a
      `ulimit -v`, a faulty card or an update with no reboot stops that.
    fix: Run `nvidia-smi` in the same place, and look for `NVRM` lines in `dmesg`. Lift any limit on virtual memory,
      and reboot if the driver was updated.
    no_repro: It needs a broken driver.
  - id: container-runtime-too-old
    title: the container runtime passes in only part of a newer driver
    clues:
      - message: 'named symbol not found'
        say: the driver's library lacks a function that it should have
        weight: 4
    explain: Under Docker on Windows or WSL, drivers from 555 on need files that older runtimes do not mount.
    fix: Update Docker Desktop, or the NVIDIA Container Toolkit inside WSL, and create the container again.
    no_repro: It needs Docker under WSL.
  - id: several-gpus-in-wsl
    title: WSL fails to start this set of GPUs together
    clues:
      - message: 'Error 2\W+out of memory'
        say: it reports "out of memory" before anything was allocated
        weight: 2
      - text: '\bwsl2?\b'
        message: 'out of memory'
        say: the paste mentions WSL
        weight: 2
    explain: This is seen under WSL 2 with several cards, typically four, however much memory is free.
    fix: Update WSL and the Windows driver. Until then, list fewer cards in `CUDA_VISIBLE_DEVICES`.
    no_repro: It needs WSL and several GPUs.
  - id: mps-daemon-unreachable
    title: NVIDIA's Multi-Process Service is set up, and does not answer
    clues:
      - test: mps_named
        say: the message names the service
        weight: 6
      - test: not mps_named
        say: the service is not named
        weight: -3
    explain: CUDA goes through the service when it finds its pipe folder, which can be stale or another user's.
    fix: Check `CUDA_MPS_PIPE_DIRECTORY`, and have the daemon restarted for your user, or stopped.
    no_repro: It needs the Multi-Process Service.
questions:
  - ask: Where does it run, and does `nvidia-smi` work there?
    answers:
      driver-unusable: on Linux, or `nvidia-smi` fails too
      container-runtime-too-old: in Docker on Windows
      several-gpus-in-wsl: in WSL, with several GPUs
examples:
  match:
    - paste: "RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 500: named symbol not found"
      cause: container-runtime-too-old
    - paste: "Under WSL2:\nRuntimeError: Unexpected error from cudaGetDeviceCount(). Error 2: out of memory"
      cause: several-gpus-in-wsl
    - paste: "RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 805: MPS client failed to connect to the
        MPS control daemon or the MPS server"
      cause: mps-daemon-unreachable
    - "RuntimeError: CUDA error: initialization error"
  reject:
    - "RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized"
    - "With num_workers=4:\nRuntimeError: CUDA error: initialization error"
references:
  - https://github.com/microsoft/WSL/issues/8447
