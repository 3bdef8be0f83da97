id: rank-has-no-batches
title: A rank got no batch
role: cause
signatures:
  - message: [within local rank has zero length, Batch does not contain any data, too small dataset and our distributed sampler cannot pad]
  - message: [a single sample in your epoch_iterator]
    in-log: [ChildFailedError, world_size]
  - {message: [a single sample in your epoch_iterator], from-rank: 0}
  - message: [AssertionError]
    innermost: [assert len(indices) == self.total_size, assert self.num_samples >= 1 or self.total_size == 0]
  - message: [Number of indices ... does not match total_size]
explanation: The data is divided among the ranks, and what one of them gets is less than a batch.
causes:
  - what: Lightning was asked to predict for fewer items than there are ranks.
    near: [assert self.num_samples >= 1 or]
    fixes:
      - do: Predict with a Trainer for one device, or pass at least as many items as there are GPUs.
        code: Trainer(devices=1).predict(model, loader)
    samples:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.12/site-packages/pytorch_lightning/overrides/distributed.py", line 10, in __init__
            assert self.num_samples >= 1 or self.total_size == 0
        AssertionError
fixes:
  - do: Use more data, a smaller batch or fewer ranks, or `drop_last=False`.
  - do: Check the paths of each dataset, that for validation too. A wrong one can give an empty set.
  - do: Give a streamed dataset at least one shard for each rank and worker.
sources:
  - title: "pytorch-lightning 2.5.1: pytorch_lightning/overrides/distributed.py"
    url: https://pypi.org/project/pytorch-lightning/2.5.1/
  - title: "unit8co/darts#1385"
    url: https://github.com/unit8co/darts/issues/1385
  - title: "mmedit 0.16.1: the messages in its code"
    url: https://pypi.org/project/mmedit/0.16.1/
  - title: "Lightning 2.6: lightning/pytorch/utilities/data.py"
    url: https://github.com/Lightning-AI/pytorch-lightning/blob/2.6.6/src/lightning/pytorch/utilities/data.py
  - title: "Accelerate 1.16: accelerate/data_loader.py"
    url: https://github.com/huggingface/accelerate/blob/v1.16.0/src/accelerate/data_loader.py
search-words: [dataset smaller than the number of GPUs, empty dataloader on one rank]
samples:
  - "RuntimeError: `DataLoader` within local rank has zero length. Please make sure that it returns at least 1 batch."
  - "AssertionError: Number of indices (6) does not match total_size (8)"
  - "ValueError: You may use too small dataset and our distributed sampler cannot pad your dataset correctly."
near-misses:
  - "ValueError: num_samples should be a positive integer value, but got num_samples=0"
