import os

import torch
import torch.distributed as dist

torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
group = None
for name in sorted(os.listdir("clips"))[dist.get_rank() :: dist.get_world_size()]:
    if group is None:
        group = dist.new_group(backend="gloo")
    print(name)
