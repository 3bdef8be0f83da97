id: nvshmem-cannot-start
title: NVSHMEM could not connect the ranks
role: symptom
signatures:
  - message: [nvshmem initialization failed, aborting due to error in nvshmemi_init_thread, building transport map failed, NVSHMEM API called before NVSHMEM initialization]
explanation: DeepEP and other kernels for expert parallelism talk through NVSHMEM. It chooses its own interfaces, and does not read NCCL's settings.
causes:
  - what: It has no way from one GPU to another. Between machines that takes RDMA.
    tell: It passes on one machine.
    signs:
      - {near: [building transport map failed, Peer GPU ... is not accessible], weight: 2}
    fixes:
      - do: See that `ibv_devinfo` lists active ports inside the container, and name them in `NVSHMEM_HCA_LIST`. On RoCE, set `NVSHMEM_IB_GID_INDEX`.
      - do: Install the NVSHMEM that the library asks for on every machine. For DeepEP, turn on IBGDA in the driver or load GDRCopy's module, as its guide says.
    samples:
      - "/src/host/init/init.cu:900: non-zero status: 7 building transport map failed"
  - what: The ranks could not reach each other over the socket with which it starts.
    tell: The first error is about the bootstrap.
    signs:
      - {near: [bootstrap_init failed], weight: 3}
    fixes:
      - do: Name the interface that joins the machines.
        command: export NVSHMEM_BOOTSTRAP_UID_SOCK_IFNAME=eth0
    samples:
      - |
        /src/host/init/init.cu:300: non-zero status: 7 bootstrap_init failed
        aborting due to error in nvshmemi_init_thread
check:
  do: Run again with `NVSHMEM_DEBUG=INFO`, and read the first error on each machine.
see-also: [deepep-timeout, nccl-network-failure]
sources:
  - title: "NVSHMEM: src/host/init/init.cu"
    url: https://github.com/NVIDIA/nvshmem/blob/2d7d25f0816235e3c2b51779571ec032606ea0dd/src/host/init/init.cu
  - title: "DeepEP: docs/nvshmem.md"
    url: https://github.com/deepseek-ai/DeepEP/blob/dd758caf451848bd150e1046af3d0a73e5fff38d/docs/nvshmem.md
  - title: "deepseek-ai/DeepEP#150"
    url: https://github.com/deepseek-ai/DeepEP/issues/150
search-words: [DeepEP fails on two machines, NVSHMEM does not initialise]
samples:
  - "/src/host/init/init.cu:nvshmemi_check_state_and_init:1000: nvshmem initialization failed, exiting"
near-misses:
  - "NVSHMEM INFO Successfully initialized the transport: IBRC"
