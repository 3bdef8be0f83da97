import os

import torch
import torch.distributed as dist

torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl", device_id=torch.device("cuda", torch.cuda.current_device()))


def own_group(size):
    for first in range(0, dist.get_world_size(), size):
        members = list(range(first, first + size))
        group = dist.new_group(members)  # error: GPU501
        if dist.get_rank() in members:
            break
    return group


dist.barrier(own_group(int(os.environ["SHARDS"])))
dist.barrier()
