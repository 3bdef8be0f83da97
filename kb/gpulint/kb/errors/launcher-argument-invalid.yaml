id: launcher-argument-invalid
title: The launcher or the process group was given a value that it cannot use
role: cause
signatures:
  - message:
      - Unsupported nproc_per_node value
      - "rendezvous: port number missing"
      - you need to specify the main process IP
      - The node_rank must be less than the number of nodes
      - Unable to detect suitable master address
      - You have to specify the number of ... you would like to use, add `num_processes
  - message:
      - "torchrun: error: argument"
      - "Accelerate launch command: error: argument"
      - "accelerate <command> [<args>] launch: error: argument"
      - "torchrun: error: the following arguments are required"
  - message: [invalid literal for int() with base 10]
    innermost: [torch/distributed/run.py, torch/distributed/rendezvous.py, elastic/rendezvous/utils.py]
  - message: ['No rendezvous handler for ://']
  - message: ["error: argument --nproc", "error: argument --master", "error: argument --node", "error: the following arguments are required: training_script"]
    near: ["launch.py: error"]
  - message: [port must have value from 0 to 65535, is not in "MIN:MAX" format, "rendezvous: world size parameter missing", "rendezvous: path missing"]
  - message: [failed to listen on any local network address]
    near: ["errno: 13 - Permission denied"]
  - message: ["RuntimeError: Permission denied"]
    innermost: [TCPStore(]
  - message: ["incompatible constructor arguments ... distributed_c10d.TCPStore("]
  - message: ["torchrun: error: unrecognized arguments"]
  - message: ["error: unrecognized arguments"]
    near: [training_script]
  - message: [Lightning attempted to launch new distributed processes with]
explanation: Launch scripts take the number of GPUs, the address and the port from shell variables or arguments. One that is empty, or still a placeholder, ends the launch before your code runs.
causes:
  - what: Accelerate's `notebook_launcher` was not told how many processes to start.
    near: ["you would like to use, add `num_processes"]
    fixes:
      - do: Give it the number of GPUs.
        code: notebook_launcher(train, args, num_processes=2)
    samples:
      - "ValueError: You have to specify the number of devices you would like to use, add `num_processes=...` to your call."
  - what: The port is out of range, or is one of those below 1024, which only root may open.
    near: [port must have value from, "errno: 13 - Permission denied", "RuntimeError: Permission denied", incompatible constructor arguments]
    fixes:
      - do: Choose a `--master-port` from 1024 to 65535.
    samples:
      - "ValueError: port must have value from 0 to 65535 but was 123456."
      - "RuntimeError: The server socket has failed to listen on any local network address. The server socket has failed to bind to [::]:80 (errno: 13 - Permission denied)."
  - what: An option stands before the script's name, so the launcher took it for one of its own.
    near: ["error: unrecognized arguments"]
    fixes:
      - do: Put the launcher's options first, then the script, then the script's options.
        command: torchrun --nproc-per-node 2 train.py --data DIR
      - do: If it is meant for the launcher, see how `--help` spells it. Before torch 2.0 they have underscores, and `torchrun` has no `--use_env`.
    samples:
      - "torchrun: error: unrecognized arguments: --epochs"
  - what: Lightning starts the ranks itself, and found `LOCAL_RANK` already set.
    near: [Lightning attempted to launch new]
    fixes:
      - do: Do not set `LOCAL_RANK` yourself. If another launcher starts the ranks, give the Trainer the cluster environment for it.
    samples:
      - "RuntimeError: Lightning attempted to launch new distributed processes with `local_rank > 0`. This should not happen."
fixes:
  - do: Give the launch script every argument and variable that it reads. `bash -x` shows the command that it really runs.
  - do: On one machine, start it directly, with the launcher's options before the script's name.
    command: torchrun --standalone --nproc-per-node 2 train.py
  - do: Write an `init_method` in full, as `tcp://127.0.0.1:29500` or `env://`.
sources:
  - title: "accelerate 1.6.0: accelerate/commands/launch.py"
    url: https://pypi.org/project/accelerate/1.6.0/
  - title: "PyTorch 2.13: torch/distributed/run.py"
    url: https://github.com/pytorch/pytorch/blob/v2.13.0/torch/distributed/run.py
  - title: "PyTorch 2.13: torch/distributed/rendezvous.py"
    url: https://github.com/pytorch/pytorch/blob/v2.13.0/torch/distributed/rendezvous.py
  - title: "accelerate 1.16.0: the messages in its code"
    url: https://pypi.org/project/accelerate/1.16.0/
  - title: "TencentAILabHealthcare/scBERT#26"
    url: https://github.com/TencentAILabHealthcare/scBERT/issues/26
  - title: "pytorch/pytorch#67172"
    url: https://github.com/pytorch/pytorch/issues/67172
  - title: "LARC-CMU-SMU/FoodSeg103-Benchmark-v1#5"
    url: https://github.com/LARC-CMU-SMU/FoodSeg103-Benchmark-v1/issues/5
  - title: "pytorch-lightning 2.6.6: lightning_fabric/strategies/launchers/subprocess_script.py"
    url: https://pypi.org/project/pytorch-lightning/2.6.6/
search-words: [nproc_per_node is empty, dist_train.sh fails at once]
samples:
  - "Accelerate launch command: error: argument --num_processes: expected one argument"
  - "accelerate <command> [<args>] launch: error: argument --main_process_port: invalid int value: ''"
  - "ValueError: Unsupported nproc_per_node value: "
  - "torchrun: error: argument --master-port/--master_port: invalid int value: ''"
  - "launch.py: error: argument --nproc_per_node: invalid int value: ''"
  - |
    Traceback (most recent call last):
      File "/venv/lib/python3.12/site-packages/torch/distributed/rendezvous.py", line 10, in _env_rendezvous_handler
        store = TCPStore(master_addr, master_port, world_size, start_daemon, timeout)
    RuntimeError: Permission denied
  - |
    TypeError: __init__(): incompatible constructor arguments. The following argument types are supported:
        1. torch._C._distributed_c10d.TCPStore(host_name: str, port: int)
near-misses:
  - "ValueError: You have to specify the number of classes you would like to use."
  - "train.py: error: argument --lr: invalid float value: ''"
  - |
    usage: launch.py [-h] --config CONFIG
    launch.py: error: unrecognized arguments: --gpus
  - "RuntimeError: Permission denied"
