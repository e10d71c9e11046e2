format: 1
id: point-size-mismatch
title: a distance or cross product got vectors of the wrong length
messages:
  - wording: "X1 and X2 must have the same number of columns"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - wording: "must have length 3. Got {_:int} and"
    type: '^(Error)?$|RuntimeError|Exception|torch|c10'
  - "no dimension of size 3 in input"
causes:
  - id: coordinates-elsewhere
    title: the coordinates are not in the dimension that the function reads
    explain: "`cdist` takes `(..., points, features)`, with the same features on both sides. `cross` takes three
      coordinates, by default in the last dimension for `torch.linalg.cross`."
    fix: Print both shapes, and move the coordinates last with `transpose`. For a cross product, drop a fourth,
      homogeneous coordinate, or pad 2-D vectors with a zero.
    repro:
      setup: |
        import torch

        points, centres = torch.rand(3, 10), torch.rand(4, 3)
      broken: |
        torch.cdist(points, centres)
      fixed: |
        torch.cdist(points.T, centres)
examples:
  match:
    - "RuntimeError: X1 and X2 must have the same number of columns. X1: 3 X2: 4"
    - "RuntimeError: linalg.cross: inputs dimension -1 must have length 3. Got 2 and 2"
  reject:
    - "ValueError: X1 and X2 must have the same number of columns"
