id: shm-exhausted
title: Shared memory ran out
role: cause
signatures:
  - message:
      - Unexpected bus error encountered in worker
      - "killed by signal: Bus error"
      - workers are out of shared memory
      - unable to write to file </torch_
      - unable to resize file </torch_
      - unable to allocate shared memory(shm)
      - "RuntimeError: unable to allocate shared memory"
      - caused by insufficient shared memory (shm)
      - "Couldn't open shared file mapping ... error code: <1455>"
      - "Couldn't map view of shared file ... error code: <1455>"
      - Failed to increase the shared memory pool size
      - Unable to initialize shared memory key ... to requested size
  # Databases word their own trouble alike, and web pages swallow the file's name.
  - message: [unable to allocate shared memory, "RuntimeError: unable to write to file", Unexpected bus error]
    near: [_share_fd_, _share_filename_, _new_shared, reduce_storage, DataLoader, num_workers, /dev/shm]
  # A lock is a file there too.
  - message: [No space left on device]
    innermost: [_multiprocessing.SemLock(]
explanation: Workers hand over batches through `/dev/shm`, and it is full. A container gets only 64 MB of it by default.
causes:
  - what: On Windows, shared memory counts against RAM and the paging file, and both are used up.
    tell: The message has `error code` 1455.
    near: [Couldn't open shared file mapping, Couldn't map view of shared file]
    fixes:
      - do: Use fewer workers or smaller batches, or enlarge the paging file.
        code: DataLoader(dataset, num_workers=2, prefetch_factor=1)
    samples:
      - "RuntimeError: Couldn't open shared file mapping: <torch_812_77>, error code: <1455>"
  - what: Each instance of a Python model in Triton Inference Server keeps its inputs and outputs in `/dev/shm`.
    near: [Failed to increase the shared memory pool size, Unable to initialize shared memory key]
    fixes:
      - do: Give the container more, or run fewer instances.
        command: docker run --shm-size=2g ...
      - do: If several servers share one `/dev/shm`, give each its own `--backend-config=python,shm-region-prefix-name=NAME`.
    samples:
      - "Internal: Unable to initialize shared memory key 'region_3' to requested size (67108864 bytes)."
fixes:
  - do: Give the container more, and check with `df -h /dev/shm`. In Kubernetes, mount a memory-backed `emptyDir` there.
    command: docker run --shm-size=8g ...
  - do: Or keep fewer batches in flight. With `num_workers=0` none is needed.
    code: DataLoader(dataset, num_workers=2, prefetch_factor=1)
does-not-help:
  - '`set_sharing_strategy("file_system")`. It uses `/dev/shm` too.'
replaces: [worker-start-failed]
see-also: [nccl-shm-exhausted]
sources:
  - title: "Triton's Python backend: src/shm_manager.cc"
    url: https://github.com/triton-inference-server/python_backend/blob/f9088ff60944cc5a2e97ff16baba55f1666852bc/src/shm_manager.cc
  - title: "pytorch/pytorch#58386"
    url: https://github.com/pytorch/pytorch/issues/58386
  - title: "pytorch/pytorch#31874"
    url: https://github.com/pytorch/pytorch/issues/31874
search-words:
  - DataLoader fails in Docker or Kubernetes
  - bus error with num_workers
  - increase shm-size
  - no space left on device in /dev/shm
  - insufficient shared memory
  - "num_workers > 0 fails in a Docker container"
  - DataLoader crashes in a container
  - shared memory is too small
samples:
  - "ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm)."
  - "RuntimeError: unable to write to file </torch_77_3021_5>: No space left on device (28)"
  - |
    Traceback (most recent call last):
      File "/venv/lib/python3.12/site-packages/torch/multiprocessing/reductions.py", line 57, in reduce_storage
        fd, size = storage._share_fd_cpu_()
    RuntimeError: unable to write to file : No space left on device (28)
  - |
    Traceback (most recent call last):
      File "/usr/lib/python3.12/multiprocessing/synchronize.py", line 57, in __init__
        sl = self._semlock = _multiprocessing.SemLock(
    OSError: [Errno 28] No space left on device
  - "RuntimeError: Couldn't map view of shared file <torch_812_77>, error code: <1455>"
near-misses:
  - "OSError: [Errno 28] No space left on device: 'checkpoint.pt'"
  - "PHP Fatal error: Unable to allocate shared memory segment of 134217728 bytes"
