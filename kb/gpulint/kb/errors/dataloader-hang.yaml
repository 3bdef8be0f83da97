id: dataloader-hang
title: The DataLoader waited for a worker that never answered
role: symptom
signatures:
  - message: [DataLoader timed out after, Prefetcher thread timed out at]
  - message: [KeyboardInterrupt]
    near: [in _try_get_data, in _get_batch]
    innermost: [selectors.py, threading.py, multiprocessing/connection.py, queue.py]
explanation: A worker is alive but returns no batch. If you pressed Ctrl-C during a healthy run, this is only where the program happened to be.
causes:
  - what: DGL's loader got no batch within its own limit, which is 30 seconds by default. Sampling a large graph can take longer.
    near: [Prefetcher thread timed out at]
    fixes:
      - do: Raise the limit before DGL is imported, or pass `use_prefetch_thread=False`.
        command: DGL_PREFETCHER_TIMEOUT=300 python train.py
      - do: Make each batch cheaper, with fewer seeds or neighbours, and start no more workers than there are free cores. If no batch ever comes, try `num_workers=0`.
    samples:
      - "RuntimeError: Prefetcher thread timed out at 30 seconds."
  - what: The worker was forked while a thread held a lock, as the thread pools of OpenCV, OpenMP, tokenizers and logging do.
    tell: The workers use no CPU, and it passes with `num_workers=0`.
    signs:
      - {in-log: [opencv, "import cv2", use of fork() may lead to deadlocks, current process just got forked, JAX is multithreaded], weight: 2}
    fixes:
      - do: Spawn the workers, or load without them.
        code: DataLoader(dataset, num_workers=4, multiprocessing_context="spawn", persistent_workers=True)
      - do: Or keep the parent from starting threads, with `cv2.setNumThreads(0)` and `OMP_NUM_THREADS=1`.
    samples:
      - |
        DeprecationWarning: This process (pid=41) is multi-threaded, use of fork() may lead to deadlocks in the child.
        RuntimeError: DataLoader timed out after 60 seconds
  - what: A batch takes longer than the timeout, or the dataset loops or waits on storage.
    tell: It is slow with `num_workers=0` too.
    signs:
      - {says: "The timeout is only {timeout-seconds} s.", at-most: {timeout-seconds: 5}}
    fixes:
      - do: Raise `timeout=`, and look for an endless retry or a slow read in `__getitem__`.
    samples:
      - "RuntimeError: DataLoader timed out after 2 seconds"
check:
  do: While it hangs, see where a worker is.
  command: py-spy dump --pid WORKER_PID
see-also: [openmp-after-fork, python-fork-threads-warning]
sources:
  - title: "dgl 1.1.3: dgl/dataloading/dataloader.py"
    url: https://pypi.org/project/dgl/1.1.3/
  - title: "PyTorch 2.13: torch/utils/data/dataloader.py"
    url: https://github.com/pytorch/pytorch/blob/v2.13.0/torch/utils/data/dataloader.py
search-words:
  - "DataLoader hangs with num_workers > 0"
  - DataLoader freezes at the start or end of an epoch
  - DataLoader deadlock with OpenCV
  - training is stuck waiting for a batch
  - DataLoader hangs with num_workers above 0
  - DataLoader freezes or deadlocks
  - training is stuck loading data
  - OpenCV hangs in DataLoader workers
  - "training stops without an error with num_workers > 0"
  - enumerate(dataloader) never returns
  - DataLoader hangs in a notebook or on Windows
samples:
  - "RuntimeError: DataLoader timed out after 120 seconds"
  - |
    File "/venv/lib/python3.12/site-packages/torch/utils/data/dataloader.py", line 1275, in _try_get_data
        data = self._data_queue.get(timeout=timeout)
      File "/usr/lib/python3.12/selectors.py", line 415, in select
        fd_event_list = self._selector.poll(timeout)
    KeyboardInterrupt
near-misses:
  - |
    File "/app/train.py", line 40, in main
        loss.backward()
    KeyboardInterrupt
