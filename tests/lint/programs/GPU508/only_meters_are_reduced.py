import os

import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel as DDP

torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
model = DDP(torch.nn.Linear(2, 2).cuda())
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for step in range(1000):
    loss = model.module(torch.ones(2).cuda()).sum()  # error: GPU508
    loss.backward()
    optimizer.step()
    dist.all_reduce(torch.tensor([model.module.weight.norm().item(), step], device="cuda"))
