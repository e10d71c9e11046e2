format: 1
id: compile-cache-damaged
title: a file in the cache of compiled kernels is missing or damaged
messages:
  # The folder is the key, since the system's words for a missing file are in every log.
  - {wording: ".triton/cache", test: names_cache}
  - {wording: "torch_compile_cache", test: names_cache}
  - {wording: "No such file or directory: '/tmp", test: names_cache}
  - {wording: "Device or resource busy", test: names_cache}
  - {wording: "Stale file handle", test: in_cache or names_cache}
  - {wording: "pickle data was truncated", test: in_cache}
  - {wording: "Extra data: line {_:int} column", test: in_cache}
  - {wording: "Expecting value: line 1 column 1 (char 0)", test: in_cache}
signs:
  on_windows:  # there, a missing file can also mean a path that is too long
    - test: os == 'windows'
  names_cache:
    - message: '(file or directory|not a directory|busy|handle): \W[^ ]*(\.triton[\\/]+cache|torchinductor_\w+|torch_compile_cache)[\\/]'
      test: not on_windows
  in_cache:
    - trace: [triton/runtime/cache.py, _inductor/remote_cache.py, _inductor/runtime/autotune_cache.py]
    - innermost: '_inductor/codecache\.py|triton/compiler/compiler\.py'
    - type: JSONDecodeError
      trace: [_inductor/codecache.py, triton/compiler/compiler.py]
causes:
  - id: cache-shared-or-cut-short
    title: several processes write to one cache, or a write was cut short
    explain: Triton and Inductor keep compiled kernels on disk. Processes that share the folder, above all over a
      network file system, can read a file that another is replacing. A killed job or a clean-up leaves it incomplete.
    fix: Set `TRITON_CACHE_DIR` and `TORCHINDUCTOR_CACHE_DIR` to empty folders on a local disk, one for each process if
      it happens again. The kernels are then compiled afresh. Delete the old cache only when no job is using it.
    no_repro: It needs a race between processes that compile kernels.
examples:
  match:
    - "FileNotFoundError: [Errno 2] No such file or directory: '/home/ana/.triton/cache/4f1c/norm_kernel.cubin.tmp.pid_71'"
    - "OSError: [Errno 16] Device or resource busy: '/tmp/torchinductor_ana/triton/0/4f1c/cuda_utils.so'"
    - |
      Traceback (most recent call last):
        File "/env/site-packages/torch/_inductor/remote_cache.py", line 112, in decode
          return json.loads(data)
        File "/usr/lib/python3.11/json/decoder.py", line 340, in decode
          raise JSONDecodeError("Extra data", s, end)
      json.decoder.JSONDecodeError: Extra data: line 1 column 154 (char 153)
  reject:
    - "INFO Using cache directory: /root/.cache/vllm/torch_compile_cache/58e2/rank_0_0 for vLLM's torch.compile"
    - "FileNotFoundError: [Errno 2] No such file or directory: 'data/train.csv'"
    - "OSError: [Errno 116] Stale file handle"
    - "json.decoder.JSONDecodeError: Extra data: line 2 column 1 (char 80)"
