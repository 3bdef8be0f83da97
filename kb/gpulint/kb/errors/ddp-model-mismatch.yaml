id: ddp-model-mismatch
title: DDP found that the ranks do not have the same model
role: symptom
signatures:
  - message: [DDP expects same model across all ranks, appears not to match sizes of the same param in process 0, appears not to match strides of the same param in process 0]
explanation: As it wraps the model, DDP compares the number and the shapes of the trainable parameters across the ranks.
causes:
  - what: A weight has the same shape on the ranks, but another layout in memory.
    near: [appears not to match strides]
    fixes:
      - do: Give every rank one layout, after loading the weights and before wrapping.
        code: model = model.to(memory_format=torch.contiguous_format)
      - do: If the project names a release of torch, use that one on every machine.
    samples:
      - "RuntimeError: params[0] in this process with sizes [4, 4, 3, 3] appears not to match strides of the same param in process 0."
  - what: The ranks built or froze different models.
    tell: The counts in the message are both above 0.
    signs:
      - {near: [appears not to match], weight: 2}
      - {near: [has inconsistent 0 params], weight: -1}
    fixes:
      - do: Build and freeze the model in the same way on every rank. Look for a test on the rank, or a size taken from the rank's own data.
    samples:
      - "RuntimeError: params[0] in this process with sizes [31, 64] appears not to match sizes of the same param in process 0."
  - what: Each rank runs the search for hyperparameters itself, and drew other sizes for the model.
    tell: It passes with fixed values.
    signs:
      - {in-log: &search [optuna/study, A new study created, hydra_optuna_sweeper], unless-near: [has inconsistent 0 params], weight: 3}
      - {unless-in-log: *search, weight: -1}
    fixes:
      - do: Draw the trial on rank 0 and share it, with Optuna's `TorchDistributedTrial`. Under Lightning, use `strategy="ddp_spawn"`, which does not run the script again.
      - do: Or give each trial one GPU, and run several trials side by side.
    samples:
      - |
        A new study created in memory with name: widths
        RuntimeError: params[0] in this process with sizes [96, 32] appears not to match sizes of the same param in process 0.
  - what: The count never arrived. That rank was late or had failed, or NCCL could not reach it.
    tell: The message says `inconsistent 0 params`, and comes after a timeout.
    signs:
      - {near: [has inconsistent 0 params], weight: 2}
    fixes:
      - do: Call `set_device` first, and try `NCCL_P2P_DISABLE=1`, or on several machines `NCCL_SOCKET_IFNAME`.
      - do: If a rank loads data or weights for long before this point, raise the group's timeout.
    samples:
      - "RuntimeError: DDP expects same model across all ranks, but Rank 0 has 40 params, while rank 1 has inconsistent 0 params."
check:
  do: Print what each rank is about to wrap.
  code: print(rank, [tuple(p.shape) for p in model.parameters() if p.requires_grad])
see-also: [nccl-watchdog-timeout, collective-mismatch]
sources:
  - title: "optuna/optuna#3281"
    url: https://github.com/optuna/optuna/issues/3281
  - title: "X-PLUG/mPLUG-Owl#86"
    url: https://github.com/X-PLUG/mPLUG-Owl/issues/86
  - title: "PyTorch 2.13: the messages in its libraries"
    url: https://pypi.org/project/torch/2.13.0/
  - title: "dongrunmin/RefDiff#2"
    url: https://github.com/dongrunmin/RefDiff/issues/2
search-words:
  - models differ between ranks
  - DDP fails to verify parameter shapes
  - rank 0 has 0 params
samples:
  - "RuntimeError: DDP expects same model across all ranks, but Rank 0 has 4 params, while rank 1 has inconsistent 2 params."
  - "RuntimeError: DDP expects same model across all ranks, but Rank 0 has 40 params, while rank 1 has inconsistent 0 params."
near-misses:
  - "RuntimeError: Error(s) in loading state_dict for DistributedDataParallel:"
