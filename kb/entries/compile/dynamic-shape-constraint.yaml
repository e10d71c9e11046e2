format: 1
id: dynamic-shape-constraint
title: a dimension was declared dynamic, but the code does not allow its whole range
summary:
  - "a dimension was declared dynamic, but it was fixed at {constant} during capture"
messages:
  - "Constraints violated ({_:text})! For more information, run with TORCH_LOGS"
  - "as dynamic but your code specialized it to be a constant"
  - "in the specified range satisfy the generated guard"
  - wording: "in the specified range are valid because"
    message: 'Not all values of'
  - wording: "in the specified range are valid because"
    needs: torch-in-paste
details:
  - "to be a constant ({constant:int}"
causes:
  - id: size-fixed-by-code
    title: the model fixes that size
    clues:
      - test: constant > 1
        say: "the code works only for a size of {constant}"
        weight: 4
    explain: A layer's weights, a literal in `view`, or `int()`, `len()` or `range()` on the size ties the graph to the
      example's value.
    fix: If the size is meant to be fixed, stop declaring it dynamic. Otherwise run with `TORCH_LOGS=+dynamic` to find
      the line that fixes it, and use `x.shape[i]` or `-1` there.
    repro:
      setup: |
        import torch

        shapes = ({0: torch.export.Dim("batch")},)
      broken: |
        class Flat(torch.nn.Module):
            def forward(self, x):
                return x.view(4, 6)

        torch.export.export(Flat(), (torch.ones(4, 2, 3),), dynamic_shapes=shapes)
      fixed: |
        class Flat(torch.nn.Module):
            def forward(self, x):
                return x.view(-1, 6)

        torch.export.export(Flat(), (torch.ones(4, 2, 3),), dynamic_shapes=shapes)
  - id: example-of-size-one
    title: the example input has size 1 in that dimension
    clues:
      - test: constant <= 1
        say: "the size was fixed at {constant}"
        weight: 4
    explain: Sizes 0 and 1 are taken as constants, because they broadcast differently from all others.
    fix: Give an example with a size of at least 2 in every dynamic dimension.
    repro:
      setup: |
        import torch

        model = torch.nn.Linear(4, 2)
        shapes = ({0: torch.export.Dim("batch")},)
      broken: |
        torch.export.export(model, (torch.ones(1, 4),), dynamic_shapes=shapes)
      fixed: |
        torch.export.export(model, (torch.ones(2, 4),), dynamic_shapes=shapes)
  - id: range-too-wide
    title: the declared range is wider than the code allows
    clues:
      - message: satisfy the generated guard|must always be (equal|related)
        say: the code puts a condition on the size
        weight: 3
    explain: The graph holds only for sizes that are within a bound, divisible by some number, or tied to another size.
    fix: Declare the dimension as the message's `Suggested fixes` do, or as `Dim.AUTO`. The exported model then refuses
      other sizes.
    repro:
      setup: |
        import torch
        from torch.export import Dim, export

        class Positions(torch.nn.Module):
            def forward(self, x):
                return x + torch.arange(16)[: x.shape[0]]
      broken: |
        export(Positions(), (torch.ones(4),), dynamic_shapes=({0: Dim("length", max=64)},))
      fixed: |
        export(Positions(), (torch.ones(4),), dynamic_shapes=({0: Dim("length", max=15)},))
examples:
  match:
    - paste: |
        torch._dynamo.exc.UserError: Constraints violated (batch)! For more information, run with TORCH_LOGS="+dynamic".
          - Not all values of batch = L['x'].size()[0] in the specified range are valid because batch was inferred to be a constant (1).
      cause: example-of-size-one
    - paste: |
        ConstraintViolationError: Constraints violated (width)! For more information, run with TORCH_LOGS="+dynamic".
          - You marked width as dynamic but your code specialized it to be a constant (224).
      cause: size-fixed-by-code
    - paste: |
        torch._dynamo.exc.UserError: Constraints violated (n)! For more information, run with TORCH_LOGS="+dynamic".
          - Not all values of n = L['x'].size()[1] in the specified range satisfy the generated guard L['x'].size()[1] <= 512
      cause: range-too-wide
  reject:
    - "ValueError: Not all dates in the specified range are valid because the calendar has gaps"
references:
  - https://pytorch.org/docs/stable/export.html
