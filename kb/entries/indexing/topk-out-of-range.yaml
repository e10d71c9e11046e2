format: 1
id: topk-out-of-range
title: more elements were asked for than the dimension has
messages:
  - wording: "selected index k out of range"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "selected number k out of range"
  - "k not in range for dimension"
  - "cannot sample n_sample > prob_dist.size(-1) samples without replacement"
  - "cannot sample n_sample > prob_dist.size(1) samples without replacement"
causes:
  - id: few-candidates
    title: there are fewer candidates than `k`
    explain: A small input, a filter or a last batch left fewer than `k` entries. `topk` reads the last dimension unless
      `dim` says otherwise.
    fix: Check `dim`, and use `k = min(k, x.shape[dim])`. The code after it must then accept fewer results.
    repro:
      setup: |
        import torch

        scores = torch.rand(30)
      broken: |
        scores.topk(100)
      fixed: |
        scores.topk(min(100, len(scores)))
  - id: top-5-accuracy
    title: top-5 accuracy is measured with fewer than five classes
    clues:
      - trace: [in accuracy, "topk(maxk"]
        say: the error comes from an accuracy function
        weight: 4
    explain: Training scripts written for ImageNet report top-1 and top-5 accuracy.
    fix: Ask for no more than the number of classes, as in `topk=(1,)`, and change the code that unpacks the results.
    repro:
      setup: |
        import torch

        output = torch.randn(8, 3)
      broken: |
        output.topk(5, dim=1)
      fixed: |
        output.topk(1, dim=1)
questions:
  - ask: What does the dimension that is searched hold?
    answers:
      few-candidates: boxes, points, tokens or samples
      top-5-accuracy: the model's classes
examples:
  match:
    - paste: |
        Traceback (most recent call last):
          File "metrics.py", line 14, in accuracy
            best = logits.topk(5, dim=1).indices
        RuntimeError: selected index k out of range
      cause: top-5-accuracy
    - "RuntimeError: invalid argument 5: k not in range for dimension at
      /pytorch/aten/src/THC/generic/THCTensorTopK.cu:21"
    - "RuntimeError: kthvalue(): selected number k out of range for dimension 0"
    - "RuntimeError: cannot sample n_sample > prob_dist.size(-1) samples without replacement"
  reject:
    - "ValueError: kth(=5) out of bounds (3)"
    - "ValueError: selected index k out of range"
references:
  - https://docs.pytorch.org/docs/stable/tensors.html
