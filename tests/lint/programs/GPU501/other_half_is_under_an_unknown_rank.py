import os

import torch
import torch.distributed as dist
from cluster import describe

torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
if describe().rank != 0:
    dist.barrier()
rows = torch.load("rows.pt")
if dist.get_rank() == 0:
    dist.barrier()
