format: 1
id: view-not-contiguous
title: "`view` cannot give this shape without a copy, because of how the tensor lies in memory"
messages:
  - "view size is not compatible"
  - "at least one dimension spans across two contiguous subspaces"
  - "Cannot view a tensor with shape {_:text} and strides {_:text} as a tensor with shape"
  - wording: "input is not contiguous"
    message: 'THC?Tensor\.c|invalid argument \d: input is not contiguous'
signs:
  top_k:
    - line: 'correct\w*\[:\s*\w+\]\.view\('
  in_backward:
    - innermost: 'run_backward|allow_unreachable|autograd/(graph|__init__)\.py'
    - line: '\.backward\('
      test: not own_view
  own_view:
    - line: '\.view(_as)?\('
causes:
  - id: transposed-or-sliced
    title: the tensor was transposed, permuted or sliced before the `view`
    clues:
      - line: '(\.(permute|transpose|expand|expand_as|t)\(.*\)|\.m?T|\[.*:.*\])\.view'
        say: the failing line rearranges or slices the tensor, and then views it
        weight: 4
      - test: top_k
        say: this is the usual top-k accuracy function, whose comparison keeps its transposed layout since torch 1.7
      - test: own_view
        say: the failing line calls `view`
      - test: in_backward
        say: the error comes from the backward pass
        weight: -3
    explain: Those operations change the strides and leave the data in place, and later elementwise operations keep that
      layout. `view` never copies, so it cannot merge dimensions that are no longer adjacent.
    fix: Replace `.view(...)` with `.reshape(...)`, which gives the same values and copies when it must. Writing to that
      copy does not change the original.
    repro:
      setup: |
        import torch

        heads = torch.rand(2, 4, 10, 16)
      broken: |
        merged = heads.transpose(1, 2).view(2, 10, 64)
      fixed: |
        merged = heads.transpose(1, 2).reshape(2, 10, 64)
  - id: channels-last
    title: the images are in channels-last layout, which convolutions pass on
    clues:
      - text: 'torch\.channels_last|--channels.last(\s|$)|channels_last\W{1,4}True|(us\w+|with|to|in) \W?channels_last'
        test: not in_backward
        say: the paste uses `channels_last`
        weight: 3
      - line: '\.view\(\s*(\w+\.(size\(0\)|shape\[0\]),\s*-1\s*\)|-1,\s*\d+\s*\*)'
        say: the failing line flattens each sample
    explain: A batch permuted from (batch, height, width, channels) keeps its old order in memory, as does one converted
      with `memory_format`. The `view` that fails can be many layers later.
    fix: Flatten with `x.flatten(1)` or `reshape`. If the `view` is in code that you cannot change, call `.contiguous()`
      on the input, and leave the model out of `channels_last`.
    repro:
      setup: |
        import torch

        images = torch.rand(2, 8, 8, 3).permute(0, 3, 1, 2)
        maps = torch.nn.Conv2d(3, 4, 3)(images)
      broken: |
        features = maps.view(maps.size(0), -1)
      fixed: |
        features = maps.flatten(1)
  - id: strided-gradient
    title: a backward function views a gradient that is not contiguous
    clues:
      - test: in_backward
        say: the error comes from the backward pass
        weight: 4
      - innermost: ' in backward: .*\.view\('
        say: a custom `backward` calls `view`
        weight: 5
    explain: A transpose in the forward pass hands a transposed gradient to the operation before it. Custom functions
      often assume a contiguous one, and so have some of torch's own kernels, notably on MPS.
    fix: In your own `backward`, use `reshape`. Otherwise find the operation with
      `torch.autograd.set_detect_anomaly(True)`, call `.contiguous()` after the permutes next to it, and try the latest
      torch.
    repro:
      setup: |
        import torch

        x = torch.rand(6, requires_grad=True)
      broken: |
        class Unflatten(torch.autograd.Function):
            @staticmethod
            def forward(ctx, x):
                return x.reshape(2, 3).clone()

            @staticmethod
            def backward(ctx, grad):
                return grad.view(6)

        Unflatten.apply(x).T.backward(torch.rand(3, 2))
      fixed: |
        class Unflatten(torch.autograd.Function):
            @staticmethod
            def forward(ctx, x):
                return x.reshape(2, 3).clone()

            @staticmethod
            def backward(ctx, grad):
                return grad.reshape(6)

        Unflatten.apply(x).T.backward(torch.rand(3, 2))
questions:
  - ask: Where does the tensor that is viewed come from?
    answers:
      transposed-or-sliced: a transpose, a permute, a slice or a recurrent layer
      channels-last: convolution or pooling layers
      strided-gradient: it is a gradient, in `backward`
examples:
  match:
    - paste: |
        Traceback (most recent call last):
          File "metrics.py", line 9, in accuracy
            hits = correct[:k].view(-1).sum()
        RuntimeError: view size is not compatible with input tensor's size and stride
      cause: transposed-or-sliced
    - paste: |
        net = net.to(memory_format=torch.channels_last)
        RuntimeError: view size is not compatible with input tensor's size and stride
      cause: channels-last
    - paste: |
        Traceback (most recent call last):
          File "fit.py", line 40, in <module>
            loss.backward()
        RuntimeError: view size is not compatible with input tensor's size and stride
      cause: strided-gradient
    - "RuntimeError: invalid argument 1: input is not contiguous at /pytorch/torch/lib/TH/generic/THTensor.c:231"
    - "ValueError: Cannot view a tensor with shape torch.Size([3, 2]) and strides (1, 3) as a tensor with shape (6,)!"
  reject:
    - "RuntimeError: shape '[4, 100]' is invalid for input of size 360"
    - "RuntimeError: rnn: hx is not contiguous"
    - "RuntimeError: input must be contiguous"
    - "ValueError: ndarray is not C-contiguous"
references:
  - https://docs.pytorch.org/docs/stable/tensor_view.html
  - https://docs.pytorch.org/docs/stable/generated/torch.Tensor.view.html
