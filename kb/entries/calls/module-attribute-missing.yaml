format: 1
id: module-attribute-missing
title: a module has no attribute of that name
summary:
  - "the `{owner}` module has no `{attribute}`"
generic: true
messages:
  - wording: "{owner:name} object has no attribute {attribute:name}"
    test: owner not in ('object', 'NoneType', 'str', 'list', 'tuple', 'dict', 'int') and 'DataParallel' not in owner
      and 'Script' not in owner and (from_getattr or known_module or defined_as_module)
    needs: no-rival
  # Only the parallel wrappers have `.module`, so whatever is asked for it is meant to be a model.
  - wording: "{owner:name} object has no attribute {attribute:name}"
    message: '(?-i)(^|\W)[A-Z]\w*\W? object has no attribute \W?module\b'
    test: attribute == 'module' and not (from_getattr or known_module or defined_as_module) and not keras
      and owner not in ('NoneType', 'Namespace', 'OrderedDict', 'collections.OrderedDict', 'EasyDict', 'Tensor', 'Parameter')
      and 'Config' not in owner and 'DataParallel' not in owner and 'Script' not in owner
    needs: torch-in-paste
signs:
  in_module_py:
    - trace: nn/modules/module.py
  from_getattr:
    - type: 'ModuleAttributeError'
    - innermost: 'modules/module\.py in \S*getattr'
    - trace: ["type(self).__name__, name", "type(self).__name__ object has no attribute name"]
      test: in_module_py
  keras:
    - text: '\b(keras|tensorflow|paddle|mxnet)\b'
  known_module:
    - message: '(?-i)\b(Sequential|Module(List|Dict)|Linear|\w*Conv|Conv(Transpose)?[123]d|\w+(Norm|Pool)[123]d|LayerNorm|Embedding|LSTM|GRU|Upsample|ReLU|GELU|SiLU|Hardswish|MultiheadAttention|\w+Loss|ResNet|VGG|AlexNet|DenseNet|Inception3|EfficientNet|MobileNetV[23]|VisionTransformer|\w+RCNN|\w+For(CausalLM|\w+Classification|ConditionalGeneration))\W? object has no'
      text: 'torch|\bnn\.|\.parameters\(\)|in_features|state_dict|vllm|transformers'
      test: not keras
  defined_as_module:
    - text: '(?s)(?P<source>class \w+\((torch\.)?nn\.Module\).*)'
      test: "'class ' + owner + '(nn.Module)' in source or 'class ' + owner + '(torch.nn.Module)' in source"
  unpickled:
    - text: '\btorch\.load\(|\battempt_load\('
  # A layer or setting that `__init__` never assigned, and that is named like a tensor's method.
  of_self:
    - line: '\bself\.(?P<own>softmax|log_softmax|dim|size|shape|mean)\b'
      test: own == attribute
causes:
  - id: wrong-name
    title: this module never had that attribute
    clues:
      - test: attribute in ('fc', 'classifier', 'head', 'heads', 'features', 'last_linear')
        say: "`{attribute}` is the name that only some architectures use for that part"
        weight: 2
      - test: attribute == 'module'
        say: "`.module` exists only on a DataParallel or DistributedDataParallel wrapper"
        weight: 4
      - test: attribute in ('fit', 'predict', 'predict_proba', 'summary', 'save', 'evaluate', 'device')
        say: "`nn.Module` has no `{attribute}`"
        weight: 4
    explain: A module has what `nn.Module` gives it, and what its own `__init__` assigned to `self` on the path that
      ran. The name may be misspelt, or belong to another model or another version of this one.
    fix:
      - test: attribute == 'module'
        say: The model is not wrapped in this run. Use `getattr(model, "module", model)` to serve both cases.
      - test: attribute == 'device'
        say: Use `next(model.parameters()).device`, or the device of the input.
      - test: attribute in ('fit', 'predict', 'predict_proba', 'summary', 'save', 'evaluate')
        say: Predict with `model(x)` after `model.eval()`, train and evaluate in a loop of your own, save with
          `torch.save(model.state_dict(), path)`, and list the layers with `print(model)`.
      - Compare the name with `print(model)` and with the class's `__init__`. If it is a property, call its code
        directly, since any AttributeError inside a property is reported under the property's name.
    repro:
      test: attribute in ('fc', 'classifier', 'head', 'heads', 'last_linear')
      setup: |
        from torch import nn

        model = nn.ModuleDict({"body": nn.Linear(8, 8), "fc": nn.Linear(8, 2)})
      broken: |
        print(model.classifier.in_features)
      fixed: |
        print(model.fc.in_features)
  - id: used-as-tensor
    title: the module was used in place of its output
    clues:
      - test: attribute in ('size', 'dim', 'shape', 'view', 'reshape', 'log_softmax', 'softmax', 'backward', 'item',
          'detach', 'squeeze', 'unsqueeze', 'permute', 'contiguous', 'numpy', 'argmax', 'mean', 'sum') and not of_self
        say: "`{attribute}` belongs to tensors"
        weight: 4
    explain: '`x = self.layer` names a layer without running it, and `Net(x)` or `nn.MSELoss(a, b)` builds a module
      instead of calling one.'
    fix: Build the module once, then call that instance on the input, as in `model = Net()` and `output = model(x)`.
    repro:
      setup: |
        import torch
        from torch import nn

        model, x, target = nn.Linear(4, 1), torch.randn(3, 4), torch.randn(3, 1)
      broken: |
        nn.MSELoss()(model, target)
      fixed: |
        nn.MSELoss()(model(x), target)
  - id: pickled-by-other-version
    title: the whole model was saved by another version of torch or of its code
    clues:
      - test: attribute in ('_non_persistent_buffers_set', 'recompute_scale_factor', 'padding_mode', 'approximate',
          '_flat_weights', '_flat_weights_names', '_flat_weight_refs', 'proj_size', 'track_running_stats',
          'divisor_override', '_reversed_padding_repeated_twice', '_state_dict_pre_hooks', '_backward_pre_hooks')
        say: "`{attribute}` is one that a later torch added to its own layers"
        weight: 4
      - test: unpickled
        say: the paste loads a checkpoint
    explain: '`torch.save(model)` stores the attributes that each layer had then. Loading does not run `__init__`, so
      attributes that newer code expects are missing.'
    fix: Load the file with the versions that wrote it, and save `model.state_dict()`. Then build the model with today's
      code and call `load_state_dict`.
    no_repro: It needs a file written by an older release.
  - id: init-not-called
    title: the class does not call `super().__init__()`
    clues:
      - test: attribute in ('_modules', '_parameters', '_buffers', '_backward_hooks', '_forward_hooks',
          '_forward_pre_hooks')
        say: "`nn.Module.__init__` is what creates `{attribute}`"
        weight: 4
      - code: 'def (_init_|__init|_init__|__init_|__int__|__innit__)\('
        say: the pasted code misspells `__init__`, so it never runs
        weight: 4
    explain: Until the constructors have run, a module has neither its own layers nor the tables in which torch keeps
      them.
    fix: Spell the constructor `__init__`, with two underscores on each side, and start it with `super().__init__()`.
    repro:
      setup: |
        from torch import nn
      broken: |
        class Scale(nn.Module):
            def __init__(self):
                self.factor = 2

        Scale().eval()
      fixed: |
        class Scale(nn.Module):
            def __init__(self):
                super().__init__()
                self.factor = 2

        Scale().eval()
questions:
  - ask: Where does the object come from, and what did you expect it to be?
    answers:
      wrong-name: I built it in this run, and it is the module that I meant
      used-as-tensor: it should have been a tensor
      pickled-by-other-version: '`torch.load` returned it'
      init-not-called: my own class, whose constructor has no `super().__init__()`
examples:
  match:
    - paste: "With torch on one GPU:\nAttributeError: 'Tagger' object has no attribute 'module'"
      cause: wrong-name
    - paste: "torch.nn.modules.module.ModuleAttributeError: 'Tagger' object has no attribute 'module'"
      cause: wrong-name
    - paste: "With torch 2.1:\nAttributeError: 'CrossEntropyLoss' object has no attribute 'backward'"
      cause: used-as-tensor
    - paste: "With torch 1.11:\nAttributeError: 'Upsample' object has no attribute 'recompute_scale_factor'"
      cause: pickled-by-other-version
    - paste: |
        ```
        class Tagger(nn.Module):
            def __init__(self):
                self.width = 4
        ```
        AttributeError: 'Tagger' object has no attribute '_modules'
      cause: init-not-called
    - paste: |
        import torch
        Traceback (most recent call last):
          File "/env/lib/python3.11/site-packages/torch/nn/modules/module.py", line 20, in _call_impl
            return forward_call(*args, **kwargs)
          File "net.py", line 27, in forward
            return self.softmax(x)
          File "/env/lib/python3.11/site-packages/torch/nn/modules/module.py", line 34, in __getattr__
            raise AttributeError(
        AttributeError: 'OutputLayer' object has no attribute 'softmax'
      cause: wrong-name
  reject:
    - "With torch 2.1:\nAttributeError: 'DataParallel' object has no attribute 'fc'"
    - "With torch 2.1:\nAttributeError: 'Namespace' object has no attribute 'epochs'"
    - "from keras.models import Sequential\nAttributeError: 'Sequential' object has no attribute 'predict_classes'"
    - |
      Traceback (most recent call last):
        File "/env/site-packages/torch/nn/modules/module.py", line 20, in __getattr__
          return object.__getattr__(self, name)
      AttributeError: type object 'object' has no attribute '__getattr__'
references:
  - https://pytorch.org/docs/stable/generated/torch.nn.Module.html
