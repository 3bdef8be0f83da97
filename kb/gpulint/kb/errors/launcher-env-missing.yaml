id: launcher-env-missing
title: The script expects a launcher's variables, and was started without one
role: cause
signatures:
  - message: ["environment variable ... expected, but not set"]
  - message: ["KeyError: 'RANK'", "KeyError: 'LOCAL_RANK'", "KeyError: 'WORLD_SIZE'", "KeyError: 'MASTER_ADDR'", "KeyError: 'MASTER_PORT'"]
    spelled: ["'RANK'", "'LOCAL_RANK'", "'WORLD_SIZE'", "'MASTER_ADDR'", "'MASTER_PORT'"]
  - message: [KeyError LOCAL_RANK, "KeyError: LOCAL_RANK", KeyError('LOCAL_RANK')]
    spelled: [LOCAL_RANK]
  - message: ["KeyError: 'LOCAL_WORLD_SIZE'", "KeyError: 'NODE_RANK'", "KeyError: 'SLURM_PROCID'", "KeyError: 'SLURM_LOCALID'", "KeyError: 'SLURM_NTASKS'", "KeyError: 'OMPI_COMM_WORLD_", "KeyError: 'SLURM_NODEID'", "KeyError: 'SLURM_NODELIST'", "KeyError: 'SLURM_JOB_", "KeyError: 'SLURM_NNODES'", "KeyError: 'SLURM_STEP_", "KeyError: 'GROUP_RANK'"]
  # Ranks that fail together write into each other's line.
  - message: ["KeyErrorKeyError", "KeyError: KeyError"]
    spelled: ["'RANK'", "'LOCAL_RANK'", "'WORLD_SIZE'"]
  - message:
      - Using fsdp only works in distributed training
      - DeepSpeed requires the LOCAL_RANK environment variable
      - LOCAL_RANK is not in the environment
      - "rendezvous: rank parameter missing"
      - "`MASTER_ADDR` env was not set"
  - message: [No module named 'mpi4py', cannot load MPI library]
    near: [mpi_discovery]
  - message: [int() argument must be a string ... not 'NoneType']
    innermost: [LOCAL_RANK, WORLD_SIZE, get('RANK'), getenv('RANK')]
  - message: ["'Namespace' object has no attribute 'gpu'"]
    innermost: ['device_ids=[args.gpu]', set_device(args.gpu)]
  - message: ["is not set but it is required for env:// init method", "KeyError: 'SLURM_LAUNCH_NODE_IPADDR'"]
  - message: [Please launch distributed training with, "Please use `FORCE_TORCHRUN=1` to launch"]
  - message: ["Failed to initialize distributed environment: 'SLURM_"]
  - message: [Local process group is not yet created]
  - message: ["Invalid launcher type: none"]
  - message: [Only DistributedDataParallel is supported, We tried to initialize torch.distributed for you]
  - message:
      - Distributed finetune recipe should be run via a distributed launcher
      - Looks like distributed multinode run but MASTER_ADDR env not set
explanation: "`torchrun` sets `RANK`, `LOCAL_RANK`, `WORLD_SIZE`, `MASTER_ADDR` and `MASTER_PORT`. Plain `python`, `mp.spawn` and `srun` do not."
causes:
  - what: The script reads the variables of Slurm or Open MPI, which `torchrun` does not set.
    near: ["KeyError: 'SLURM_", "KeyError: 'OMPI_", "distributed environment: 'SLURM_"]
    fixes:
      - do: Start it with `srun` or `mpirun`, or choose the script's option for another launcher. MPICH and Intel MPI set `PMI_RANK` in place of Open MPI's names.
      - do: Without a scheduler, remove that code, such as Lightning's `plugins=[SLURMEnvironment()]`. Start it with `torchrun`, and read `RANK`, `LOCAL_RANK` and `WORLD_SIZE` in its place.
    samples:
      - "KeyError: 'SLURM_PROCID'"
      - "ERROR:root:Failed to initialize distributed environment: 'SLURM_NTASKS'"
  - what: DeepSpeed found no launcher's variables, and looked for MPI in their place.
    near: [mpi_discovery]
    fixes:
      - do: Start it with `deepspeed`, `torchrun` or `accelerate launch`, even for one GPU.
      - do: In a notebook, set `RANK`, `LOCAL_RANK`, `WORLD_SIZE`, `MASTER_ADDR` and `MASTER_PORT`. Under `mpirun`, install `mpi4py`.
    samples:
      - "  File \"/venv/lib/python3.12/site-packages/deepspeed/comm/comm.py\", line 10, in mpi_discovery\nModuleNotFoundError: No module named 'mpi4py'"
  - what: LLaMA-Factory was started as one plain process.
    near: [Please launch distributed training with, FORCE_TORCHRUN=1` to launch]
    fixes:
      - do: Start it with `FORCE_TORCHRUN=1 llamafactory-cli train`, or with `torchrun`. For one GPU, show only that one with `CUDA_VISIBLE_DEVICES`, and leave DeepSpeed out.
    samples:
      - "ValueError: Please use `FORCE_TORCHRUN=1` to launch DeepSpeed training."
  - what: Detectron2 starts its own ranks, and this job was started in another way.
    near: [Local process group is not yet created]
    fixes:
      - do: Run the script with plain `python` and `--num-gpus`, so that it goes through `launch()`. Under `torchrun`, call `comm.create_local_process_group` yourself.
    samples:
      - "AssertionError: Local process group is not yet created! Please use detectron2's `launch()` to start processes"
  - what: Transformers took `device_map="auto"` or `tp_plan` for a wish for tensor parallelism, which needs a launcher's variables.
    near: [We tried to initialize torch.distributed for you, in initialize_tensor_parallelism]
    fixes:
      - do: "Name the GPU in place of `auto`, as in `device_map={\"\": local_rank}`."
      - do: For one process, unset `WORLD_SIZE`, which a scheduler may have set. For tensor parallelism, start it with `torchrun`.
    samples:
      - "OSError: We tried to initialize torch.distributed for you, but it failed."
  - what: The script runs only in its distributed mode, which is off.
    near: [Only DistributedDataParallel is supported]
    fixes:
      - do: Turn it on, also for one GPU. In scripts that follow MoCo, pass `--multiprocessing-distributed --world-size 1 --rank 0 --dist-url tcp://localhost:10001`.
    samples:
      - "NotImplementedError: Only DistributedDataParallel is supported."
  - what: A torchtune recipe for several GPUs was started as one process.
    near: [Distributed finetune recipe]
    fixes:
      - do: Pass `--nnodes 1 --nproc_per_node N` to `tune run`, before the name of the recipe. Or take its `single_device` recipe.
    samples:
      - "RuntimeError: Distributed finetune recipe should be run via a distributed launcher."
fixes:
  - do: Start it with `torchrun`, even for one GPU.
    command: torchrun --nproc-per-node 1 train.py
  - do: Under `mp.spawn`, pass the values yourself.
    code: dist.init_process_group("nccl", init_method="tcp://127.0.0.1:29500", rank=rank, world_size=world_size)
  - do: To run alone, as in a debugger, make the group only `if "RANK" in os.environ`, or turn the script's distributed option off. Or set `RANK=0`, `LOCAL_RANK=0`, `WORLD_SIZE=1`, `MASTER_ADDR=127.0.0.1` and `MASTER_PORT`.
sources:
  - title: "mace-torch 0.3.6: mace/cli/run_train.py"
    url: https://pypi.org/project/mace-torch/0.3.6/
  - title: "PyTorch 2.11: torch/distributed/rendezvous.py"
    url: https://github.com/pytorch/pytorch/blob/v2.11.0/torch/distributed/rendezvous.py
  - title: "llamafactory 0.9.5: the messages in its code"
    url: https://pypi.org/project/llamafactory/0.9.5/
  - title: "zjhuang22/maskscoring_rcnn#35"
    url: https://github.com/zjhuang22/maskscoring_rcnn/issues/35
  - title: "mmengine 0.10.5: the messages in its code"
    url: https://pypi.org/project/mmengine/0.10.5/
  - title: "torchtune 0.6.1: recipes"
    url: https://pypi.org/project/torchtune/0.6.1/
  - title: "accelerate 0.27.2: accelerate/state.py"
    url: https://pypi.org/project/accelerate/0.27.2/
search-words:
  - "RANK, WORLD_SIZE or MASTER_ADDR is not set"
  - running a distributed script with plain python
  - "env:// rendezvous fails"
samples:
  - "ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable RANK expected, but not set"
  - "KeyError: 'LOCAL_RANK'"
  - "KeyError: 'SLURM_PROCID'"
  - "KeyErrorKeyError: : 'RANK''RANK'"
  - "ValueError: Using fsdp only works in distributed training."
  - "  File \"/venv/lib/python3.12/site-packages/deepspeed/comm/comm.py\", line 10, in mpi_discovery\nModuleNotFoundError: No module named 'mpi4py'"
  - "  File \"/app/train.py\", line 10, in f\n    rank = int(os.getenv('LOCAL_RANK'))\nTypeError: int() argument must be a string, a bytes-like object or a real number, not 'NoneType'"
  - |
    Traceback (most recent call last):
      File "/app/main.py", line 10, in main
        model = DistributedDataParallel(model, device_ids=[args.gpu])
    AttributeError: 'Namespace' object has no attribute 'gpu'
  - "RuntimeError: rank is not set but it is required for env:// init method"
  - "ValueError: Invalid launcher type: none"
  - "raise KeyError(key) from None KeyError: 'WORLD_SIZE'"
  - "  File \"/venv/lib/python3.12/site-packages/deepspeed/comm/comm.py\", line 10, in mpi_discovery\nRuntimeError: cannot load MPI library"
near-misses:
  - "KeyError: 'rank'"
  - "KeyError: 'RANK_LOSS'"
  - "ModuleNotFoundError: No module named 'mpi4py'"
  - "AttributeError: 'Namespace' object has no attribute 'gpu'"
