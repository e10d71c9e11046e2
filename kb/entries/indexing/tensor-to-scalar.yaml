format: 1
id: tensor-to-scalar
title: a tensor was used where one Python number is needed
summary:
  - "a tensor of {count} elements was used where one Python number is needed"
messages:
  - "only one element tensors can be converted"
  - "a Tensor with {count:int} elements cannot be converted to Scalar"
  - "only integer tensors of a single element can be converted to an index"
  - "only 1-element tensors can be converted to Python scalars"
  - wording: "unsupported format string passed to Tensor"
    needs: torch-in-paste
signs:
  as_index:
    - message: converted to an index
  as_number:
    - line: '\.item\(\)|(^|[^.\w])(float|int)\(|\b(np|numpy)\.(float|int)\(|\bmath\.'
    - message: 'converted to Scalar\b|__format__'
  building:
    - line: '\b(tensor|as_tensor|(Float|Long|Double)Tensor|array|asarray)\('
  # Either call on such a line gives this message.
  unclear:
    - line: '(^|[^.\w])(float|int)\('
      message: 'only one element'
      test: building
causes:
  - id: several-values
    title: "`.item()`, `float()` or a number format met a tensor that is not one value"
    clues:
      - test: as_number and not as_index and not unclear
        say: the code asks for one number
        weight: 3
      - test: as_index
        say: the tensor is used as an index
        weight: -3
    explain:
      - test: count == 0
        say: The tensor is empty, as when a search finds no match.
      - Code that works for one sample meets a whole batch, or a loss with `reduction="none"`.
    fix:
      - test: count == 0
        say: Check `x.numel()` first, and handle the case with no match.
      - Use `.tolist()` to keep every value, or reduce first, as in `.mean().item()`. In a model or a loss, use torch's
        functions in place of `math`'s, since a Python number has no gradient.
    repro:
      setup: |
        import torch

        predictions = torch.randn(4, 3).argmax(dim=1)
      broken: |
        print(predictions.item())
      fixed: |
        print(predictions.tolist())
  - id: list-of-tensors
    title: a list of tensors was passed to `torch.tensor` or `np.array`
    clues:
      - test: building and not as_number
        say: the failing line builds a tensor or an array
        weight: 4
      - code: '\btorch\.(tensor|as_tensor|(Float|Long)Tensor)\([a-z_]+\)'
        test: not as_number
        say: the pasted code builds a tensor from a variable
    explain: The constructor reads each item of a list as one number.
    fix: Use `torch.stack(tensors)`, or `torch.cat` to join along an existing dimension. If their lengths differ, use
      `pad_sequence(tensors, batch_first=True)` or keep the list.
    repro:
      setup: |
        import torch

        rows = [torch.rand(3), torch.rand(3)]
      broken: |
        torch.tensor(rows)
      fixed: |
        torch.stack(rows)
  - id: tensor-as-index
    title: a tensor indexes or multiplies a Python list, or stands for a size
    clues:
      - test: as_index
        say: Python asked the tensor for one whole number
        weight: 3
      - test: not as_index
        say: the tensor is not used as an index
        weight: -3
    explain: A list index, a slice limit and `range` each take one integer. So does `list * x`, which repeats the list.
      A float tensor fails even with one element.
    fix: Turn the list into a tensor, to index it by many positions or to multiply by it, or loop over
      `indices.tolist()`. For one float value, use `int(x)`.
    repro:
      setup: |
        import torch

        names, predictions = ["cat", "dog"], torch.tensor([1, 0, 1])
      broken: |
        print(names[predictions])
      fixed: |
        print([names[i] for i in predictions.tolist()])
questions:
  - ask: What does the failing line do with the tensor?
    answers:
      several-values: it reads one number from it
      list-of-tensors: it builds a tensor or an array from a list that holds it
examples:
  match:
    - paste: "RuntimeError: a Tensor with 16 elements cannot be converted to Scalar"
      cause: several-values
    - paste: |
        Traceback (most recent call last):
          File "embed.py", line 22, in <module>
            table = torch.tensor(vectors)
        ValueError: only one element tensors can be converted to Python scalars
      cause: list-of-tensors
    - paste: "TypeError: only integer tensors of a single element can be converted to an index"
      cause: tensor-as-index
    - "Printing a torch loss gives TypeError: unsupported format string passed to Tensor.__format__"
    - paste: |
        Traceback (most recent call last):
          File "batch.py", line 9, in <module>
            batch = torch.tensor(rows).float()
        ValueError: only one element tensors can be converted to Python scalars
      cause: list-of-tensors
  reject:
    - "TypeError: only size-1 arrays can be converted to Python scalars"
    - "TypeError: only integer scalar arrays can be converted to a scalar index"
    - "TypeError: unsupported format string passed to numpy.ndarray.__format__"
references:
  - https://docs.pytorch.org/docs/stable/tensors.html
