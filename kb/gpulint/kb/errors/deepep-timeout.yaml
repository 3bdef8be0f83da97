id: deepep-timeout
title: DeepEP gave up waiting for another rank's tokens
role: symptom
signatures:
  - message:
      - "DeepEP error: timeout (dispatch CPU)"
      - "DeepEP error: CPU recv timeout"
      - DeepEP timeout check failed
      - DeepEP timeout for dispatch
      - DeepEP timeout for combine
      - DeepEP dispatch forwarder timeout
      - DeepEP dispatch NVL receiver timeout
      - DeepEP dispatch RDMA sender timeout
      - DeepEP combine RDMA receiver timeout
explanation: Every rank of the expert group must take part in each dispatch and each combine. DeepEP has a time limit of its own, which the process group's timeout does not change.
causes:
  - what: A rank had failed, was busy for long, or did not make this call.
    tell: The job had been running, or one rank does not report it.
    signs:
      - {says: "The job had printed {steps} lines of progress before.", at-least: {steps: 3}, weight: 2}
    fixes:
      - do: Read the log of the rank that does not report it. Have every rank run the expert layers in each step, also one with no tokens.
      - do: If a rank was compiling kernels or loading data, finish that on all ranks before the first step.
    samples:
      - |
        step 1
        step 2
        step 3
        RuntimeError: DeepEP error: CPU recv timeout
  - what: RDMA traffic does not get from one machine to another.
    tell: DeepEP's own test for several machines fails too.
    signs:
      - {in-log: [test_internode.py], weight: 3}
    fixes:
      - do: Name the ports that reach each other in `NVSHMEM_HCA_LIST`, and on RoCE set `NVSHMEM_IB_GID_INDEX`. Try each pair with `ib_write_bw`.
    samples:
      - |
        Traceback (most recent call last):
          File "/src/DeepEP/tests/test_internode.py", line 10, in test_main
        RuntimeError: DeepEP error: timeout (dispatch CPU)
check:
  do: Run DeepEP's `test_internode.py` on the same machines.
see-also: [nvshmem-cannot-start, nccl-watchdog-timeout]
sources:
  - title: "DeepEP: csrc/legacy/buffer.hpp"
    url: https://github.com/deepseek-ai/DeepEP/blob/dd758caf451848bd150e1046af3d0a73e5fff38d/csrc/legacy/buffer.hpp
  - title: "deepseek-ai/DeepEP#137"
    url: https://github.com/deepseek-ai/DeepEP/issues/137
search-words: [expert parallelism hangs in dispatch]
samples:
  - "DeepEP timeout check failed: rank = 2, thread = 0, value = 1024)"
near-misses:
  - "INFO: DeepEP is turned on, with a timeout of 100 s"
