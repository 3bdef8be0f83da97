import os

import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel as DDP

os.environ.setdefault("LOCAL_RANK", "0")
if "RANK" not in os.environ.keys():  # noqa: SIM118
    os.environ["RANK"] = "0"
dist.init_process_group("nccl")
torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
model = DDP(torch.nn.Linear(2, 2).cuda())
