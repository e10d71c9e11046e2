format: 1
id: cuda-graph-capture
title: something ran during a CUDA graph's capture that a graph cannot hold
needs: no-rival
messages:
  - "operation not permitted when stream is capturing"
  - "operation failed due to a previous error during capture"
  - "operation would make the legacy stream depend on a capturing blocking stream"
  - "operation not permitted on an event last recorded in a capturing stream"
  - "dependency created on uncaptured work in another stream"
  - "capturing stream has unjoined work"
  - "CUDA graphs must be captured on a non-default stream"
  - "Cannot copy between CPU and CUDA tensors during CUDA graph capture"
  - "during CUDA graph capture. If you need this call to be captured"
  - "graph capture of step() for an instance of {_:name} but param_groups' capturable is False"
signs:
  serving:
    - trace: [vllm/, sglang/]
causes:
  - id: synchronizes
    title: the captured code waits for the GPU, or copies to or from the CPU
    clues:
      - line: '\.(item|cpu|tolist|numpy|nonzero|unique|synchronize)\(|torch\.tensor\('
        say: the failing line needs a value on the CPU, or makes a tensor there
        weight: 4
      - line: '^\s*(if|assert|print)\b'
        message: 'not permitted'
        say: the failing line tests or prints a value
        weight: 4
      - message: 'between CPU and CUDA'
        say: the message names a copy
        weight: 4
    explain: Capture records kernels without running them, so there is no value for `.item()`, an `if` on a tensor or a
      boolean mask's size.
    fix: Move that line out of the captured region. Use `torch.where` for branches, keep shapes fixed, and make constant
      tensors beforehand.
    no_repro: It needs CUDA graphs on a real GPU.
  - id: earlier-failure
    title: another error broke the capture, such as a library starting up or memory running out
    clues:
      - message: 'previous error during capture'
        say: this message only reports an earlier failure
        weight: 2
      - test: serving
        say: the server captures graphs as it starts
    explain: Once any call fails, the capture is void. cuBLAS, cuDNN and NCCL all do work on their first call that cannot
      be captured.
    fix:
      - trace: [sglang/]
        say: Look for the first error in every rank's log. `--disable-cuda-graph` shows it plainly or avoids it, at some
          cost in speed.
      - test: serving
        say: Look for the first error in every rank's log. `--enforce-eager` shows it plainly or avoids it, at some cost
          in speed.
      - Look for the first error above this one. Run a few steps on a side stream before capturing.
    no_repro: It needs CUDA graphs on a real GPU.
  - id: wrong-stream
    title: part of the work is on a stream that is not being captured
    clues:
      - message: 'legacy stream|non-default stream|unjoined work|uncaptured work'
        say: the message is about streams
        weight: 5
    explain: Capture cannot use the default stream, and any other must branch from the captured one and join it again.
      Backward runs on the stream that its forward used.
    fix: Capture with `torch.cuda.graph`. Warm up, and build any DDP wrapper, on a side stream, and join other streams
      with `wait_stream` before the capture ends.
    no_repro: It needs CUDA graphs on a real GPU.
  - id: optimizer-not-capturable
    title: the optimizer keeps its step count on the CPU
    clues:
      - message: 'capturable is False'
        say: the message names the optimizer
        weight: 8
    explain: A replayed graph could not advance that count.
    fix: Build the optimizer with `capturable=True`, or call `step()` outside the graph.
    no_repro: It needs CUDA graphs on a real GPU.
questions:
  - ask: What does the same code do without capture, after `torch.cuda.set_sync_debug_mode("error")`?
    answers:
      synchronizes: it stops at a synchronizing call
      earlier-failure: it fails with another error, or capture works after a warm-up
      wrong-stream: it runs, and it uses streams or backward
examples:
  match:
    - paste: |
        Traceback (most recent call last):
          File "step.py", line 21, in <module>
            total += loss.item()
        RuntimeError: CUDA error: operation not permitted when stream is capturing
      cause: synchronizes
    - paste: "RuntimeError: CUDA error: operation failed due to a previous error during capture"
      cause: earlier-failure
    - paste: "RuntimeError: CUDA error: operation would make the legacy stream depend on a capturing blocking stream"
      cause: wrong-stream
    - paste: "RuntimeError: Attempting CUDA graph capture of step() for an instance of Adam but param_groups' capturable is False."
      cause: optimizer-not-capturable
  reject:
    - "cupy_backends.cuda.api.runtime.CUDARuntimeError: operation not permitted when stream is capturing"
references:
  - https://docs.nvidia.com/dl-cuda-graph/troubleshooting/capture-failures.html
  - https://docs.pytorch.org/docs/stable/generated/torch.cuda.graphs.graph.html
