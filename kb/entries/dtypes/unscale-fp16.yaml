format: 1
id: unscale-fp16
title: mixed-precision training needs float32 weights, and some that are being trained are float16
messages:
  - "Attempting to unscale FP16 gradients"
signs:
  adapters:
    - text: '\b(q?lora|peft)\b|_lora|lora_|LoraConfig'
causes:
  - id: model-in-half
    title: the model was loaded in float16, or converted to it
    clues:
      - code: '(model|net|module|coder|vae|pipe)\w*(\(.*\))?(\.\w+\(.*\))?\.half\(\)|from_pretrained\([^)]*dtype\s*=\s*\S*\bfloat16'
        test: not adapters
        say: the pasted code makes the model float16
        weight: 3
    explain: Autocast runs operations in float16 while the weights stay float32. With float16 weights, unscaling would
      round small gradients to zero, so GradScaler refuses.
    fix: Load the model in float32, with no `.half()` or `dtype=torch.float16`, and keep mixed precision on. If that
      does not fit, train in bfloat16, which needs no scaler. Removing the scaler from float16 training risks NaNs.
    repro:
      setup: |
        import torch

        def train_step(model):
            optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
            scaler = torch.amp.GradScaler("cpu", init_scale=8.0)
            with torch.autocast("cpu", dtype=torch.float16):
                loss = model(torch.rand(4, 8)).float().mean()
            scaler.scale(loss).backward()
            scaler.step(optimizer)
      broken: |
        train_step(torch.nn.Linear(8, 2).half())
      fixed: |
        train_step(torch.nn.Linear(8, 2))
  - id: adapters-in-half
    title: the adapters or new layers took the float16 of the frozen model
    clues:
      - test: adapters
        say: the paste mentions LoRA or PEFT
        weight: 2
      - text: 'modules_to_save'
        say: whole layers of the base model are trained too
    explain: Frozen weights may be float16, but every parameter that the optimizer updates must be float32.
    fix: After adding the adapters and before building the optimizer, set `p.data = p.data.float()` for each parameter
      with `requires_grad`. The frozen model stays float16, so it costs little memory.
    repro:
      setup: |
        import torch
        from torch import nn

        model = nn.Sequential(nn.Linear(8, 8).requires_grad_(False), nn.Linear(8, 2)).half()
        trained = [p for p in model.parameters() if p.requires_grad]

        def train_step():
            optimizer = torch.optim.SGD(trained, lr=0.1)
            scaler = torch.amp.GradScaler("cpu", init_scale=8.0)
            with torch.autocast("cpu", dtype=torch.float16):
                loss = model(torch.rand(4, 8)).float().mean()
            scaler.scale(loss).backward()
            scaler.step(optimizer)
      broken: |
        train_step()
      fixed: |
        for p in trained:
            p.data = p.data.float()
        train_step()
  - id: cast-during-run
    title: validation, saving or resuming converted the model to float16
    clues:
      - text: '\b(after|with|during) (a |the |each |first )*validation\b|--validation_prompt|--resume_from_checkpoint'
        say: the run validates or resumes
        weight: 2
    explain: "`.half()` and `.to(dtype)` change a module in place, and a pipeline built for validation shares its modules
      with the training loop."
    fix: Validate under `torch.autocast` without converting, and convert only a copy for saving. After resuming, cast
      the trained parameters to float32 again.
    repro:
      setup: |
        import torch

        model, x = torch.nn.Linear(8, 2), torch.rand(4, 8)
        optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
        scaler = torch.amp.GradScaler("cpu", init_scale=8.0)

        def train_step():
            with torch.autocast("cpu", dtype=torch.float16):
                loss = model(x).float().mean()
            scaler.scale(loss).backward()
            scaler.step(optimizer)
      broken: |
        with torch.no_grad():
            preview = model.half()(x.half())
        train_step()
      fixed: |
        with torch.no_grad(), torch.autocast("cpu", dtype=torch.float16):
            preview = model(x)
        train_step()
questions:
  - ask: When does it fail, and what is being trained?
    answers:
      model-in-half: at the first step, training the whole model
      adapters-in-half: at the first step, training adapters or a few layers
      cast-during-run: only after validating, saving or resuming
examples:
  match:
    - paste: |
        ```python
        net = build_net().half().cuda()
        ```
        ValueError: Attempting to unscale FP16 gradients.
      cause: model-in-half
    - paste: |
        Training LoRA adapters with fp16=True.
        ValueError: Attempting to unscale FP16 gradients.
      cause: adapters-in-half
    - paste: |
        It stops right after the first validation.
        ValueError: Attempting to unscale FP16 gradients.
      cause: cast-during-run
  reject:
    - "AssertionError: No inf checks were recorded for this optimizer."
    - "RuntimeError: unscale_() has already been called on this optimizer since the last update()."
references:
  - https://docs.pytorch.org/docs/stable/amp.html
