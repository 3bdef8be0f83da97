id: server-worker-lost
title: A forked worker of Celery or Gunicorn crashed, hung or was killed
role: symptom
signatures:
  - message: ["Worker exited prematurely: signal 6", "Worker exited prematurely: signal 9", "Worker exited prematurely: signal 11"]
  # A web server loses workers for many reasons, so these count only beside a model.
  - message: ["WORKER TIMEOUT (pid", "Worker (pid ... was sent SIGKILL", "Worker (pid ... was sent SIGSEGV", "Worker (pid ... was sent SIGABRT", Timed out waiting for UP message]
    in-log: [site-packages/torch, dist-packages/torch, pytorch, tensorflow, onnxruntime, sentence_transformers, Loading checkpoint shards, "device cuda"]
explanation: Both fork their workers from one parent, and say only how a worker ended. Each worker inherits what the parent had loaded, but none of its threads.
causes:
  - what: Loading the model or answering took longer than the server waits, or the worker hung on a thread pool from before the fork.
    tell: It comes after the same time on every try.
    signs:
      - {in-log: &late ["WORKER TIMEOUT (pid", Timed out waiting for UP message], weight: 4}
      - {unless-in-log: *late, weight: -1}
    fixes:
      - do: Raise Gunicorn's `--timeout`, or Celery's `worker_proc_alive_timeout`, above the time that a worker needs.
      - do: If it never answers, leave out `--preload`, and load the model in each worker.
    samples:
      - |
        Loading checkpoint shards:  25%
        [CRITICAL] WORKER TIMEOUT (pid:31)
        [ERROR] Worker (pid:31) was sent SIGKILL! Perhaps out of memory?
      - |
        Use pytorch device_name: cuda
        [ERROR/MainProcess] Timed out waiting for UP message from <ForkProcess(ForkPoolWorker-2, started daemon)>
  - what: Native code crashed in the worker, often a library that the parent had used and that does not survive a fork.
    tell: The same work passes in a plain script.
    signs:
      - {near: &crashed ["prematurely: signal 6", "prematurely: signal 11", was sent SIGSEGV, was sent SIGABRT], weight: 2}
      - {unless-near: *crashed, weight: -1}
    fixes:
      - do: Run Celery without forking, with one worker for each GPU. For Gunicorn, leave out `--preload`.
        command: celery -A app worker --pool=solo
      - do: Or import and load the model only in the worker, as in a handler of Celery's `worker_process_init`.
    samples:
      - "billiard.exceptions.WorkerLostError: Worker exited prematurely: signal 11 (SIGSEGV) Job: 0."
  - what: It was killed from outside, most often because the machine or the container ran out of memory.
    tell: "`dmesg` names the process."
    signs:
      - {near: &killed ["prematurely: signal 9", was sent SIGKILL], weight: 2}
      - {unless-near: *killed, weight: -1}
    fixes:
      - do: Start fewer workers, with Celery's `--concurrency` or Gunicorn's `--workers`, as each needs memory of its own. Or give the container more.
    samples:
      - "billiard.exceptions.WorkerLostError: Worker exited prematurely: signal 9 (SIGKILL) Job: 7."
check:
  do: Look for a kill, and run again with a traceback on crashes.
  command: dmesg -T | tail; PYTHONFAULTHANDLER=1 celery -A app worker
replaces: [wrapper-broken-pool]
see-also: [objc-after-fork, openmp-after-fork, host-out-of-memory]
sources:
  - title: "billiard 4.2.1: billiard/pool.py"
    url: https://pypi.org/project/billiard/4.2.1/
  - title: "celery 5.5.3: celery/concurrency/asynpool.py"
    url: https://pypi.org/project/celery/5.5.3/
  - title: "gunicorn 23.0.0: gunicorn/arbiter.py"
    url: https://pypi.org/project/gunicorn/23.0.0/
  - title: "celery/celery#7324"
    url: https://github.com/celery/celery/issues/7324
  - title: "benoitc/gunicorn#2621"
    url: https://github.com/benoitc/gunicorn/issues/2621
search-words: [WorkerLostError with a model in a Celery task, Gunicorn worker timeout with PyTorch]
samples:
  - "billiard.exceptions.WorkerLostError: Worker exited prematurely: signal 6 (SIGABRT) Job: 2."
near-misses:
  - "[CRITICAL] WORKER TIMEOUT (pid:31)"
  - "billiard.exceptions.WorkerLostError: Worker exited prematurely: exitcode 1 Job: 4."
  - "billiard.exceptions.WorkerLostError: Worker exited prematurely: signal 15 (SIGTERM) Job: 4."
