id: symmetric-memory-same-device
title: Two ranks gave symmetric memory the same GPU number
role: cause
signatures:
  - message: [detected allocations from overlapping devices]
explanation: Torch's symmetric memory tells GPUs apart by their number in each process. Ranks that each see only their own GPU, as Ray's workers do, all call it 0.
causes:
  - what: vLLM uses symmetric memory for its all-reduce, and its workers have the same number for their GPUs.
    near: [vllm/distributed]
    fixes:
      - do: Turn that all-reduce off, in the environment of the workers.
        command: export VLLM_ALLREDUCE_USE_SYMM_MEM=0
    samples:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.12/site-packages/vllm/distributed/device_communicators/symm_mem.py", line 10, in __init__
        RuntimeError: CUDASymmetricMemoryAllocator::rendezvous: detected allocations from overlapping devices from different ranks.
fixes:
  - do: If vLLM runs in the job, as it does in verl, set `VLLM_ALLREDUCE_USE_SYMM_MEM=0` for its workers.
  - do: Show every rank all the GPUs of its machine, and choose one before you allocate.
    code: torch.cuda.set_device(local_rank)
see-also: [nccl-duplicate-gpu, vllm-custom-all-reduce]
sources:
  - title: "verl-project/verl#3791"
    url: https://github.com/verl-project/verl/issues/3791
search-words: [symmetric memory fails under Ray]
samples:
  - "RuntimeError: CUDASymmetricMemoryAllocator::rendezvous: detected allocations from overlapping devices from different ranks."
near-misses:
  - "RuntimeError: unsupported operation: some elements of the input tensor and the written-to tensor refer to a single memory location."
