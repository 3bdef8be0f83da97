import os

import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel as DDP

torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
models = torch.nn.ModuleDict({"net": torch.nn.Linear(2, 2).cuda()})
models["net"] = DDP(models["net"])
optimizer = torch.optim.SGD(models.parameters(), lr=0.1)
for batch in torch.load("batches.pt"):
    models["net"](batch.cuda()).sum().backward()
    optimizer.step()
