format: 1
id: tensor-conversion
title: the data cannot be made into a tensor
summary:
  - "one row has {first} items and another has {later}, but a tensor's rows must be equally long"
  - "`torch.from_numpy` takes a NumPy array, and was given a `{passed}`"
  - "a tensor cannot be made from `{kind}` data"
  - test: about_strings
    say: a tensor cannot be made from strings
messages:
  - "can't convert np.ndarray of type {kind:name}"
  - "can't convert a given np.ndarray to a tensor - it has an invalid type"
  - "too many dimensions 'str'"
  - wording: "too many dimensions '{kind:name}'"
    message: 'too many dimensions [''‘]\w+'
    type: '^ValueError$'
    needs: torch-in-paste
  - "new(): invalid data type '{kind:name}'"
  - "new(): data must be a sequence (got {kind:name})"
  - "expected sequence of length {first:int} at dim {_:int} (got {later:int})"
  - wording: "Could not infer dtype of {kind:name}"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "could not determine the shape of object type '{kind:name}'"
  - "expected np.ndarray (got {passed:name})"
  - "from_numpy expects an np.ndarray but got {passed:name}"
  - "tried to construct a tensor from a {_:text} sequence, but found an item of type {kind:name}"
  - "given numpy array has byte order different from the native byte order"
  - wording: "not a sequence"
    type: '^TypeError$'
    message: '^not a sequence'
    line: 'torch\.(as_|\w*)tensor\('
  - wording: "must be real number, not {kind:name}"
    line: 'torch\.(as_|\w*)tensor\('
    test: not calls_math
signs:
  by_key:
    - line: '\w\[[''"]\w+[''"]\]'
  builds:
    - line: 'tensor\('
  about_strings:
    - message: '(dimensions|data type|of type|dtype of) .?(numpy\.)?(str|bytes)|number, not str'
  object_array:
    - message: 'numpy\.object'
  about_pandas:
    - message: '\b(DataFrame|Series)\b'
  about_image:
    - message: '(got|dtype of) \w*Image'
  calls_math:
    - line: '\bmath\.\w+\('
causes:
  - id: not-numbers
    title: the data holds text, None or other objects
    clues:
      - test: about_strings
        say: the data holds strings
        weight: 4
      - test: kind == 'NoneType' or passed == 'NoneType'
        say: the data is, or holds, None
        weight: 4
      - test: object_array
        say: the array holds Python objects
    explain:
      - test: kind == 'NoneType' or passed == 'NoneType'
        say: Something gave None instead of a value, such as a failed `cv2.imread`, a lookup with `.get`, or a
          tokenizer with no padding token.
      - test: object_array
        say: An array gets the dtype `object` when a table has a text column, or mixes booleans with numbers.
      - A tensor holds numbers only. Class names, and numbers read from a file as text, are not converted.
    fix:
      - test: kind == 'NoneType' or passed == 'NoneType'
        say: Find which value is None, and mend whatever should have given it.
      - test: object_array
        say: Look at `df.dtypes`, encode or drop the text columns, then convert with `.astype("float32")`.
      - Map each class name or token to an integer first, and parse numbers with `float`. Keep text that you only need
        to carry along in a list.
    repro:
      test: about_strings
      setup: |
        import torch

        labels = ["cat", "dog", "cat"]
      broken: |
        torch.tensor(labels)
      fixed: |
        ids = {name: number for number, name in enumerate(sorted(set(labels)))}
        torch.tensor([ids[name] for name in labels])
  - id: ragged-rows
    title: the rows have different lengths
    clues:
      - message: 'sequence of length|^not a sequence'
        say: the rows do not all have one shape
        weight: 4
      - test: object_array
        say: NumPy keeps rows of different lengths as objects
    explain: A tensor is rectangular, so every row must be as long as the first.
    fix:
      - text: 'Perhaps your features \(\Wlabels?\W in this case'
        say: The labels are uneven, and a tokenizer's `padding=True` does not reach them. Use `DataCollatorForSeq2Seq`
          or `DataCollatorForTokenClassification`, which pad them with -100.
      - Pad the rows to one length, with `pad_sequence(rows, batch_first=True)` or a tokenizer's `padding=True`, and
        mask the padding. Pad per-token labels too. If the rows should be equal already, look for the odd one.
    repro:
      setup: |
        import torch
        from torch.nn.utils.rnn import pad_sequence

        rows = [[4, 8, 1], [7, 2]]
      broken: |
        torch.tensor(rows)
      fixed: |
        pad_sequence([torch.tensor(row) for row in rows], batch_first=True)
  - id: wrong-container
    title: the numbers are inside an object that this function does not read
    clues:
      - test: passed != 'NoneType'
        say: "`from_numpy` was given a `{passed}`"
        weight: 4
      - test: about_pandas or about_image
        say: the message names an image or a pandas object
        weight: 4
      - message: 'dtype of (dict|generator|map|set|\w*Encoding)|must be a sequence \(got [^N]'
        say: the data is not a list or an array
        weight: 4
    explain: "`torch.from_numpy` takes only NumPy arrays. `torch.tensor` also takes numbers and nested lists, but not
      images, tables, dicts or generators."
    fix:
      - test: passed == 'Tensor'
        say: It is a tensor already, so remove the `from_numpy` call.
      - test: about_image
        say: Convert the image first, as in `torch.from_numpy(np.array(image))`, or use torchvision's `ToTensor`, which
          also scales it and puts the channels first.
      - test: about_pandas
        say: Take the values out first, as in `torch.tensor(data.to_numpy())`.
      - Use `torch.tensor(data)` for a number or a list. Take the values out of a dict first, and turn a generator
        into a list.
    repro:
      test: passed in ('list', 'tuple', 'int', 'float')
      setup: |
        import torch

        values = [0.5, 1.5]
      broken: |
        torch.from_numpy(values)
      fixed: |
        torch.tensor(values)
  - id: unsupported-array-dtype
    title: the array has a numeric dtype that this version of torch cannot take
    clues:
      - message: 'of (type )?numpy\.(u?int|u?long|bool|float|complex|datetime)|byte order'
        say: the array is numeric, so only its dtype is at fault
        weight: 4
    explain: torch has no dates, extended floats or foreign byte orders, and older releases lack bool, complex, and
      unsigned types wider than 8 bits.
    fix:
      - message: 'type numpy\.bool'
        say: Upgrade torch, or convert the array with `array.astype(np.uint8)`, which was the dtype of masks before 1.2.
      - Convert the array to a dtype that holds its values, such as `array.astype(np.float32)` or
        `array.astype(np.int64)`.
    repro:
      setup: |
        import numpy as np
        import torch

        array = np.ones(3, dtype=">f4")
      broken: |
        torch.from_numpy(array)
      fixed: |
        torch.from_numpy(array.astype(np.float32))
  - id: tensor-taken-for-dict
    title: a tensor was indexed with a string, as if it were a dictionary
    clues:
      - test: by_key and not builds
        message: 'new\(\): invalid data type .str'
        say: the failing line looks a key up, and builds no tensor
        weight: 6
      - test: not by_key
        say: the failing line looks no key up
        weight: -3
    explain: Indexing tries to turn the key into a tensor. The model or the data set returned a tensor where this code
      expects a dictionary.
    fix: Print the value's type. Use the tensor itself, or return a dictionary where it is made.
    repro:
      setup: |
        import torch

        output = torch.rand(4, 3)
      broken: |
        labels = output["y"]
      fixed: |
        labels = output
questions:
  - ask: What do the data's type and its first few items look like?
    answers:
      not-numbers: some items are text, None or other objects
      ragged-rows: lists or arrays of different lengths
      wrong-container: numbers, inside something other than a list or an array
examples:
  match:
    - "TypeError: can't convert np.ndarray of type numpy.object_. The only supported types are: float64, float32"
    - paste: "ValueError: too many dimensions 'str'"
      cause: not-numbers
    - paste: "RuntimeError: Could not infer dtype of NoneType"
      cause: not-numbers
    - paste: "ValueError: expected sequence of length 14 at dim 1 (got 9)"
      cause: ragged-rows
    - paste: "TypeError: expected np.ndarray (got Tensor)"
      cause: wrong-container
    - paste: "ValueError: could not determine the shape of object type 'DataFrame'"
      cause: wrong-container
    - paste: "TypeError: can't convert np.ndarray of type numpy.uint16."
      cause: unsupported-array-dtype
    - "TypeError: new(): invalid data type 'numpy.str_'"
    - "TypeError: new(): data must be a sequence (got float)"
    - "RuntimeError: tried to construct a tensor from a int sequence, but found an item of type numpy.int32 at index (0)"
  reject:
    - "ValueError: Failed to convert a NumPy array to a Tensor (Unsupported object type float)."
    - "ValueError: setting an array element with a sequence."
    - "TypeError: must be real number, not str"
    - "ValueError: Too many dimensions: 3 > 2."
    - "TypeError: can't convert cuda:0 device type tensor to numpy. Use Tensor.cpu() to copy the tensor to host memory."
    - "ValueError: only one element tensors can be converted to Python scalars"
    - "TypeError: Could not infer dtype of column 'price'"
    - |
      Traceback (most recent call last):
        File "net.py", line 6, in <module>
          scale = torch.tensor(math.sqrt(width))
      TypeError: must be real number, not str
references:
  - https://docs.pytorch.org/docs/stable/generated/torch.from_numpy.html
