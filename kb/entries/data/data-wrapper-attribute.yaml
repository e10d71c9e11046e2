format: 1
id: data-wrapper-attribute
title: a loader, subset or sampler is asked for an attribute that it does not have
summary:
  - "a `{owner}` has no `{attribute}`"
messages:
  - wording: "{owner:name} object has no attribute {attribute:name}"
    test: (owner in ('Subset', 'ConcatDataset', 'TensorDataset') and attribute not in not_inside
      or owner == 'DataLoader' and attribute in ('classes', 'class_to_idx', 'targets', 'labels', 'shape', 'set_epoch')
      or owner in ('RandomSampler', 'SequentialSampler', 'BatchSampler') and attribute == 'set_epoch')
      and not own_class
    needs: no-rival
signs:
  own_class:
    - text: '(?-i)\bclass (?P<defined>DataLoader|Subset|ConcatDataset|TensorDataset)\b'
      line: '\bself\.(?P<own>\w+)'
      test: defined == owner and own == attribute
let:
  # The data inside has none of these either, or using its own would undo the split.
  not_inside: ('to', 'cuda', 'batch_size', 'sampler', 'dataset', 'map', 'filter', 'shuffle', 'batch')
causes:
  - id: on-the-inner-dataset
    title: the attribute belongs to the data inside the wrapper
    clues:
      - test: attribute != 'set_epoch'
        say: "a `{owner}` does not pass attributes on"
        weight: 4
    explain: '`random_split`, `ConcatDataset`, `TensorDataset` and `DataLoader` hand out samples, and nothing else of
      what they wrap.'
    fix:
      - test: owner == 'Subset'
        say: "Use `subset.dataset.{attribute}`. That is the whole data set's, so pick per-sample values with
          `subset.indices`, and remember that a change there affects every split."
      - test: owner == 'ConcatDataset'
        say: Read it from each of the parts in `.datasets`.
      - test: owner == 'TensorDataset'
        say: The tensors are in `.tensors`, and `len(dataset)` counts the samples.
      - Reach the data set with `.dataset`. For a batch's shape, take one with `next(iter(loader))`.
    repro:
      test: owner == 'Subset'
      setup: |
        import torch
        from torch.utils.data import TensorDataset, random_split

        train, test = random_split(TensorDataset(torch.randn(10, 3)), [8, 2])
      broken: |
        features = train.tensors[0]
      fixed: |
        features = train.dataset.tensors[0][train.indices]
  - id: sampler-not-distributed
    title: "`set_epoch` is called on something other than a DistributedSampler"
    clues:
      - test: attribute == 'set_epoch'
        say: of torch's samplers, only `DistributedSampler` has it
        weight: 4
    explain: The loop was written for distributed training. The ordinary random sampler reshuffles by itself.
    fix:
      - test: owner in ('DataLoader', 'BatchSampler')
        say: Call it on the `DistributedSampler` itself, which is the `.sampler` of a loader or a batch sampler. If
          there is none, skip the call in a single process, and add one in a distributed run.
      - In a single process, skip the call. In a distributed run, give the loader a `DistributedSampler` and call it on
        that, or every rank will read all of the data.
    repro:
      setup: |
        from torch.utils.data import DataLoader, DistributedSampler

        loader = DataLoader(range(8), shuffle=True)
      broken: |
        loader.sampler.set_epoch(1)
      fixed: |
        if isinstance(loader.sampler, DistributedSampler):
            loader.sampler.set_epoch(1)
examples:
  match:
    - paste: "AttributeError: 'Subset' object has no attribute 'targets'"
      cause: on-the-inner-dataset
    - paste: "AttributeError: 'RandomSampler' object has no attribute 'set_epoch'"
      cause: sampler-not-distributed
  reject:
    - "AttributeError: 'DataLoader' object has no attribute 'load_many'"
    - |
      import torch
      class DataLoader(Dataset):
      Traceback (most recent call last):
        File "data.py", line 20, in __len__
          return len(self.labels)
      AttributeError: 'DataLoader' object has no attribute 'labels'
    - |
      import torch
      Traceback (most recent call last):
        File "run.py", line 20, in <module>
          n = train_set.batch_size
      AttributeError: 'Subset' object has no attribute 'batch_size'
    - |
      import torch
      Traceback (most recent call last):
        File "run.py", line 20, in <module>
          tokens = train_set.map(tokenize)
      AttributeError: 'Subset' object has no attribute 'map'
references:
  - https://pytorch.org/docs/stable/data.html
