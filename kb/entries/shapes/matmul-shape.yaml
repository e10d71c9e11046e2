format: 1
id: matmul-shape
title: a linear layer or matrix product got the wrong number of features
summary:
  - "the input has {got} features, but the layer or matrix that it meets expects {expected}"
messages:
  - "mat1 and mat2 shapes cannot be multiplied ({rows:int}x{got:int} and {expected:int}x{out:int})"
  - "size mismatch, m1: [{rows:int} x {got:int}], m2: [{expected:int} x {out:int}]"
  - "mat1 dim 1 must match mat2 dim 0"
  - "size mismatch, get {_:int}, {_:int}x{got:int},{expected:int}"
  - "size mismatch, got {_:int}, {_:int}x{got:int},{expected:int}"
  - "size mismatch, got input ({_:int}), mat ({_:int}x{got:int}), vec ({expected:int})"
  - "Expected size for first two dimensions of batch2 tensor to be: [{_:int}, {got:int}] but got: [{_:int}, {expected:int}]"
  - "a and b must have same reduction dim, but got [{rows:int}, {got:int}] X [{expected:int}, {out:int}]"
  - "input and weight.T shapes cannot be multiplied ({rows:int}x{got:int} and {expected:int}x{out:int})"
  - wording: "size mismatch at {_:word}"
    message: 'mismatch at \S*THCTensorMathBlas'
  - wording: "size mismatch, {_:text} at {_:word}"
    message: 'mismatch, \[?\d+ ?x ?\d+\]?, \[?\d+\]? at \S*THTensorMath'
  - wording: "wrong matrix size at {_:word}"
    message: THCTensorMathBlas
  - "wrong matrix size, batch1: {rows:int}x{got:int}, batch2: {expected:int}x{out:int}"
  - "Expected tensor to have size {got:int} at dimension 1, but got size {expected:int} for argument #2
      'batch2'"
  - "Expected batch2_sizes[0] == bs && batch2_sizes[1] == contraction_size"
  - wording: "equal number of batches expected"
    type: ^RuntimeError$
  - "addmm: Argument #3 (dense): Expected dim 0 size"
  - "contracted dimensions need to match, but first has size"
signs:
  in_linear:
    - trace: [nn/modules/linear.py, F.linear]
  in_product:
    - line: '\b(matmul|mm|bmm|mv)\(|\s@\s'
let:
  # How many rows of the input make up one sample, if it was never flattened.
  rows_per_sample: expected // got
causes:
  - id: wrong-in-features
    title: the layer was built for another input size
    clues:
      - test: in_linear
        say: the error comes from a Linear layer
      - code: 'Linear\((?P<built>\d+),'
        test: built == expected
        say: "the pasted code builds `Linear({expected}, ...)`"
      - test: in_linear and expected % got != 0 and got > 1 and rows % expected != 0
        say: "no reshape turns rows of {got} into rows of {expected}"
        weight: 2
    explain:
      - "The layer was built for {expected} features, and what comes before it gives {got}.
        After convolutions, that number changes with the size of the image."
      - The layer's `in_features` differs from the last dimension of its input.
        After convolutions, that number changes with the size of the image.
    fix:
      - "Print the input's shape just before the layer. If it is what you meant, build the layer as
        `nn.Linear({got}, {out})`. With pretrained weights, keep the layer and give the model the input size that it
        was trained on."
      - Print the input's shape just before the layer. If it is what you meant, set `in_features` to its last
        dimension. With pretrained weights, keep the layer and give the model the input size that it was trained on.
    repro:
      setup: |
        import torch
        from torch import nn

        features = nn.Sequential(nn.Conv2d(3, 8, 3), nn.Flatten())
        images = torch.randn(4, 3, 12, 12)
      broken: |
        head = nn.Linear(8 * 12 * 12, 10)
        head(features(images))
      fixed: |
        head = nn.Linear(8 * 10 * 10, 10)
        head(features(images))
  - id: not-flattened
    title: the input was not flattened, or was reshaped wrongly, before the layer
    clues:
      - test: expected > got and expected % got == 0 and rows % rows_per_sample == 0
        say: "{rows}x{got} holds exactly {rows // rows_per_sample} samples of {expected} values"
      # Powers of two divide each other by chance, as when a batch of 32x512 meets a head built for 2048.
      - test: expected > got and expected % got == 0 and rows % rows_per_sample == 0 and
          (rows_per_sample >= got or rows > 512)
        say: "{rows} rows of {got} look more like the rows of images than like a batch"
        weight: 3
    explain:
      - test: expected % got == 0 and rows % rows_per_sample == 0
        say: "A Linear layer acts on the last dimension alone. Each sample's {expected} values are still spread over
          {rows_per_sample} rows of {got}, so resizing the layer would hide the fault."
      - A Linear layer acts on the last dimension alone, and each sample's values are spread over several dimensions.
    fix: Flatten all but the batch dimension before the layer, with `x = x.flatten(1)`.
    repro:
      setup: |
        import torch
        from torch import nn

        layer = nn.Linear(28 * 28, 10)
        x = torch.randn(4, 1, 28, 28)
      broken: |
        layer(x)
      fixed: |
        layer(x.flatten(1))
  - id: features-not-last
    title: the features are not in the last dimension, as in a feature map that was never pooled
    clues:
      - test: in_linear and expected > got and rows > expected and rows % (expected * got) == 0
        say: "{rows}x{got} fits maps of {expected} channels and {got}x{got} positions"
        weight: 2
    explain: A Linear layer acts on the last dimension, which after a convolution is the width, not the channels.
      Resizing the layer to fit would hide the fault.
    fix: Pool the positions away with `x = x.mean((2, 3))` or, to apply the layer at each one, move the channels last
      with `x = x.movedim(1, -1)`.
    repro:
      setup: |
        import torch
        from torch import nn

        head = nn.Linear(64, 10)
        maps = torch.randn(8, 64, 7, 7)
      broken: |
        head(maps)
      fixed: |
        head(maps.mean((2, 3)))
  - id: mismatched-parts
    title: pretrained parts from different model families are used together
    clues:
      - text: '\b(sdxl|controlnet|comfyui|webui|flux[ .-]?(1|dev|schnell)|stable.diffusion|diffusers)\b'
        test: got in (768, 1024, 1280, 2048, 2816, 3072, 4096) and expected in (768, 1024, 1280, 2048, 2816, 3072, 4096)
        say: "{got} and {expected} are the widths of different text encoders or adapters"
        weight: 5
      - text: '\b(lora|flux)\b'
        test: got in (768, 1024, 1280, 2048, 2816, 3072, 4096) and expected in (768, 1024, 1280, 2048, 2816, 3072, 4096)
        say: an adapter or a model that the paste names may be made for another width
        weight: 2
    explain: A text encoder, ControlNet or adapter made for one base model gives features of another width than this
      one takes.
    fix: Use parts that were all made for the same base model. Do not resize the layer, whose weights are trained.
    no_repro: It needs pretrained models.
  - id: transposed-operand
    title: one operand has its two dimensions the wrong way round
    clues:
      - test: got == out and not in_linear
        say: "both operands end in {got}"
        weight: 2
      - test: rows == expected
        say: "the first operand has its {expected} in the other dimension"
        weight: 2
      - test: in_product and not in_linear
        say: the failing line multiplies two matrices itself
    explain:
      - "A product needs (n, k) times (k, m), and this is ({rows}, {got}) times ({expected}, {out})."
      - A product needs (n, k) times (k, m), and here the two inner sizes differ.
    fix:
      - test: in_linear
        say: "`nn.Linear` takes `(in_features, out_features)`, and an input with the features last. Swap whichever
          is the wrong way round."
      - Transpose the operand whose shared dimension is on the outside, as in `a @ b.mT`. Do not use `view` or
        `reshape` for it, since they would scramble the values.
    repro:
      setup: |
        import torch

        queries, keys = torch.randn(5, 16), torch.randn(7, 16)
      broken: |
        scores = queries @ keys
      fixed: |
        scores = queries @ keys.mT
questions:
  - ask: What does `print(x.shape)` show for the input, just before the failing line?
    answers:
      wrong-in-features: (batch, features), as intended
      not-flattened: more dimensions than that, or a first size that is not the batch size
      features-not-last: (batch, channels, height, width), with as many channels as the layer takes
      transposed-operand: the right two sizes, in the other order
examples:
  match:
    - paste: "RuntimeError: mat1 and mat2 shapes cannot be multiplied (896x28 and 784x128)"
      cause: not-flattened
    - paste: "RuntimeError: size mismatch, m1: [32 x 48], m2: [20 x 48] at /pytorch/aten/src/TH/generic/THTensorMath.cpp:41"
      cause: transposed-operand
    - paste: "RuntimeError: mat1 dim 1 must match mat2 dim 0"
      cause: wrong-in-features
    - paste: "With an SDXL ControlNet: mat1 and mat2 shapes cannot be multiplied (77x768 and 2048x320)"
      cause: mismatched-parts
    - "RuntimeError: linear(): input and weight.T shapes cannot be multiplied (8x300 and 256x10)"
    - "RuntimeError: size mismatch at /pytorch/aten/src/THC/generic/THCTensorMathBlas.cu:249"
    - "RuntimeError: invalid argument 6: wrong matrix size at /pytorch/aten/src/THC/generic/THCTensorMathBlas.cu:453"
    - "RuntimeError: addmm: Argument #3 (dense): Expected dim 0 size 3, got 4"
  reject:
    - "ValueError: shapes (3,4) and (5,6) not aligned: 4 (dim 1) != 5 (dim 0)"
    - "RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float"
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.nn.Linear.html
