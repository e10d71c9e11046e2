format: 1
id: result-type-cast
title: an in-place operation gives a result that its tensor's dtype cannot hold
summary:
  - "a {result} result cannot be written into a tensor of {held}"
messages:
  - "result type {result:dtype} can't be cast to the desired output type {held:dtype}"
  - "can't be cast to the desired output type {held:dtype}"
  - wording: "result type {result:dtype} can't be cast"
    type: ^RuntimeError$
signs:
  in_bce:
    - trace: [binary_cross_entropy_with_logits]
    - text: 'BCEWithLogitsLoss'
  yolo:
    - trace: [build_targets, gj.clamp_]
    - text: '\byolo'
      test: held == 'int64' and not in_operator
  in_operator:
    - line: '[-+*/]= |\.(div|mul|add|sub)_\('
  to_complex:
    - message: 'result type Complex'
  sums_here:
    - innermost: '[-+*/]= '
causes:
  - id: integer-in-place
    title: an integer or boolean tensor is divided, scaled or added to in place
    clues:
      - line: '[-+*/]= |\.(div|mul|add|sub)_\('
        test: (sums_here or not in_bce) and not yolo
        say: the failing line works in place
        weight: 3
    explain: "`x /= 255` and the like keep the tensor's dtype, and torch will not drop the fraction, or an imaginary
      part, silently."
    fix:
      - test: to_complex
        say: Create the tensor with a complex dtype, or write the operation out of place, as in `x = x * z`.
      - test: held == 'bool'
        say: Combine masks with `&=` and `|=`, or convert with `.float()` before doing arithmetic.
      - Convert first, as in `x = x.float() / 255`. If the result is an index and must stay whole, use `//`.
    repro:
      setup: |
        import torch

        image = torch.randint(0, 256, (3, 4, 4), dtype=torch.uint8)
      broken: |
        image /= 255
      fixed: |
        image = image.float() / 255
  - id: integer-targets
    title: "`BCEWithLogitsLoss` was given integer targets"
    clues:
      - trace: [binary_cross_entropy_with_logits]
        test: not sums_here
        say: the error comes from that loss
        weight: 5
      - test: in_bce and not yolo
        say: the paste uses that loss
        weight: 2
    explain: Unlike `CrossEntropyLoss`, it takes its targets as probabilities, in a float dtype.
    fix: Pass `target.float()`.
    repro:
      setup: |
        import torch

        criterion = torch.nn.BCEWithLogitsLoss()
        logits, target = torch.randn(4), torch.tensor([0, 1, 1, 0])
      broken: |
        criterion(logits, target)
      fixed: |
        criterion(logits, target.float())
  - id: float-bounds
    title: integer indices are clamped in place to float bounds, as in older YOLO code
    clues:
      - test: yolo
        say: the paste is about YOLO's loss
        weight: 4
      - line: '\.clamp_\('
        say: the failing line clamps in place
        weight: 3
    explain: Tensor bounds take part in type promotion, so float bounds make the result a float. Older releases treated
      them as plain numbers.
    fix: Make the bounds integers, as in `gj.clamp_(0, int(gain[3]) - 1)`, and likewise for `gi`, in every copy of
      `build_targets`.
    repro:
      setup: |
        import torch

        rows, gain = torch.tensor([3, 25]), torch.tensor([20.0, 20.0])
      broken: |
        rows.clamp_(0, gain[1] - 1)
      fixed: |
        rows.clamp_(0, int(gain[1]) - 1)
questions:
  - ask: What does the failing line do?
    answers:
      integer-in-place: arithmetic such as `/=`, `*=` or `div_`
      integer-targets: it calls the loss
      float-bounds: it calls `clamp_`
examples:
  match:
    - "RuntimeError: result type Float can't be cast to the desired output type Byte"
    - paste: "loss_fn = nn.BCEWithLogitsLoss()\nRuntimeError: result type Float can't be cast to the desired output type Long"
      cause: integer-targets
    - paste: "Training YOLOv5:\nRuntimeError: result type Float can't be cast to the desired output type long int"
      cause: float-bounds
    - "RuntimeError: result type Float can't be cast to the desired output type __int64"
    - paste: |
        My own loader for YOLO:
        Traceback (most recent call last):
          File "labels.py", line 9, in scale
            boxes /= 640
        RuntimeError: result type Float can't be cast to the desired output type Long
      cause: integer-in-place
  reject:
    - "UFuncTypeError: Cannot cast ufunc 'divide' output from dtype('float64') to dtype('uint8') with casting rule"
