id: sampler-cannot-be-replaced
title: Lightning cannot put its distributed sampler into this loader
role: cause
signatures:
  - message:
      - Trying to inject custom `Sampler` into the
      - Lightning can't inject a (distributed) sampler
      - Trying to inject a modified sampler into the batch sampler
      - You seem to have configured a sampler in your DataLoader
      - We tried to re-instantiate your custom batch sampler and failed
  - message: [object has no attribute 'batch_size']
    innermost: [batch_size=batch_sampler.batch_size]
    near: [pytorch_lightning/, lightning/pytorch/]
  # Lightning makes the loader or its batch sampler again, with torch's own arguments.
  - message: [__init__() missing, __init__() got multiple values for argument, __init__() got an unexpected keyword argument]
    innermost: [in _update_dataloader, in _dataloader_init_kwargs_resolve_sampler, in _reinstantiate_wrapped_cls]
  # Without frames, the name of the class is all that shows it.
  - message: [BatchSampler' object has no attribute 'batch_size']
    unless-near: [most recent call, ".py, line"]
    role: symptom
explanation: >-
  On several devices Lightning builds each loader again, with a sampler that divides the data among the ranks. It cannot do so
  for every loader or sampler of your own.
fixes:
  - do: Turn that off, and divide the data in your own sampler. Before 2.0 the option is `replace_sampler_ddp`.
    code: Trainer(use_distributed_sampler=False)
  - do: Or derive the batch sampler from `BatchSampler`, and keep each argument of `__init__` as an attribute of the same name.
sources:
  - title: "pytorch-lightning 1.5.10: the messages in its code"
    url: https://pypi.org/project/pytorch-lightning/1.5.10/
  - title: "Lightning 2.6: lightning/pytorch/utilities/data.py"
    url: https://github.com/Lightning-AI/pytorch-lightning/blob/2.6.6/src/lightning/pytorch/utilities/data.py
  - title: "pytorch-lightning 1.6.0: the messages in its code"
    url: https://pypi.org/project/pytorch-lightning/1.6.0/
search-words: [custom batch sampler with Lightning DDP, replace_sampler_ddp]
samples:
  - "TypeError: Lightning can't inject a (distributed) sampler into your batch sampler, because it doesn't subclass PyTorch's `BatchSampler`."
  - |
    Traceback (most recent call last):
      File "/venv/lib/python3.9/site-packages/pytorch_lightning/trainer/data_loading.py", line 170, in _dataloader_init_kwargs_resolve_sampler
        batch_size=batch_sampler.batch_size,
    AttributeError: 'BucketBatches' object has no attribute 'batch_size'
  - "  File \"/venv/lib/python3.10/site-packages/pytorch_lightning/utilities/data.py\", line 286, in _dataloader_init_kwargs_resolve_sampler\n    batch_sampler = type(batch_sampler)(\nTypeError: __init__() missing 1 required positional argument: 'lengths'"
  - "AttributeError: 'BucketBatchSampler' object has no attribute 'batch_size'"
near-misses:
  - "AttributeError: 'BucketBatches' object has no attribute 'batch_size'"
  - "INFO: using a distributed sampler"
  - "  File \"/app/data.py\", line 12, in train_dataloader\n    return DataLoader(rows, batch_sampler=Buckets(rows))\nTypeError: Buckets.__init__() missing 1 required positional argument: 'lengths'"
