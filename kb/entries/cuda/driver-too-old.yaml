format: 1
id: driver-too-old
title: the NVIDIA driver is older than the CUDA that torch was built with
summary:
  - "the NVIDIA driver supports CUDA {found // 1000}.{found % 1000 // 10}, and this torch was built with a later one"
in_warnings: true
messages:
  - "The NVIDIA driver on your system is too old"
  - wording: "CUDA driver version is insufficient for CUDA runtime version"
    needs: no-rival
    test: as_torch_reports
  - wording: "CUDA driver version is insufficient for CUDA runtime version"
    needs: torch-in-paste
  - wording: "cudaErrorInsufficientDriver"
    needs: torch-in-paste
  - wording: "API call is not supported in the installed CUDA driver"
    needs: no-rival
details:
  - "too old (found version {found:int})"
signs:
  stated:
    - text: 'driver version\W{1,24}(?P<release>[3-9]\d\d)\.\d'
  blackwell:
    - text: '\b(RTX ?50[5-9]0|G?B[23]00|Blackwell)\b'
  # Every CUDA program prints these words. They count alone, or after the prefix of torch or an extension.
  as_torch_reports:
    - message: '^\W?CUDA driver|^error (in \w+:|.* at line )'
    - message: '(CUDA|HIP)( \w+)? (error|failed|failure) ?[:('']|THCuda|Triton Error|from \w+GetDeviceCount'
    - type: '^RuntimeError$'
      message: '^\w+:? failed( on \w+ step| to \w+)?:'
let:
  # The newest major version of CUDA that the driver can run.
  major:
    - found // 1000
    - (13 if release >= 580 else 12 if release >= 525 else 11 if release >= 450 else 10) if stated else None
causes:
  - id: build-newer-than-driver
    title: torch, or an extension, was built for a later CUDA than the driver can run
    clues:
      - test: found > 0
        say: "the driver answered, with CUDA {found // 1000}.{found % 1000 // 10}"
        weight: 4
      - test: stated
        say: "the paste shows driver {release}"
        weight: 2
    explain: torch brings its own CUDA libraries, so the installed toolkit does not matter, but the driver does. CUDA 13
      needs driver 580 or later, CUDA 12 needs 525, and CUDA 11 needs 450.
    fix:
      - message: 'API call is not supported'
        say: Update the NVIDIA driver and reboot. This call needs a driver as new as the CUDA that it was built with.
      - test: major == 12 and blackwell
        say: Update the driver to 580 or later, and reboot. Or uninstall torch and torchvision, and run
          `pip install torch==2.9.1 torchvision==0.24.1 --index-url https://download.pytorch.org/whl/cu128`.
      - test: major == 12
        say: Update the driver to 580 or later, and reboot. Or uninstall torch and torchvision, and run
          `pip install torch torchvision --index-url https://download.pytorch.org/whl/cu126`. Extensions need their
          CUDA 12 builds too.
      - test: major == 11
        say: Update the driver, and reboot. Or uninstall torch and torchvision, and run
          `pip install torch==2.7.1 torchvision==0.22.1 --index-url https://download.pytorch.org/whl/cu118`.
      - test: found == 10020
        say: Update the driver, and reboot. Or, with a Python of that time, run `pip install torch==1.12.1+cu102
          torchvision==0.13.1+cu102 --extra-index-url https://download.pytorch.org/whl/cu102`.
      - Update the driver, on the host if this is a container, and reboot. Or pick from
        pytorch.org/get-started/previous-versions a build whose CUDA is no later than the one that `nvidia-smi` shows.
    no_repro: It needs an old driver.
  - id: driver-not-found
    title: no driver is visible where the program runs
    clues:
      - test: found > 0
        say: the driver answered
        weight: -3
    explain: CUDA says "insufficient" also when it finds no driver at all.
    fix: Make `nvidia-smi` work in the same place. Start Docker with `--gpus all`, or Apptainer with `--nv`; on a
      cluster, use a GPU node.
    no_repro: It needs a CUDA build of torch with no driver.
questions:
  - ask: What does `nvidia-smi` show, in the place where the program runs?
    answers:
      build-newer-than-driver: a CUDA version below `torch.version.cuda`
      driver-not-found: an error, or it is not found
examples:
  match:
    - paste: "UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 12040)."
      cause: build-newer-than-driver
    - "AssertionError: \nThe NVIDIA driver on your system is too old (found version 9010)."
    - "RuntimeError: cuda runtime error (35) : CUDA driver version is insufficient for CUDA runtime version"
  reject:
    - "tensorflow.python.framework.errors_impl.InternalError: cudaGetDevice() failed. Status: CUDA driver version is
      insufficient for CUDA runtime version"
    - "RuntimeError: Found no NVIDIA driver on your system."
    - "RuntimeError: CUDA failed with error CUDA driver version is insufficient for CUDA runtime version"
references:
  - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
  - https://pytorch.org/get-started/previous-versions/
