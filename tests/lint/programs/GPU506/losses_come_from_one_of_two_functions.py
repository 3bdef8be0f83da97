import os

import torch
import torch.distributed as dist
from settings import options
from torch.nn.parallel import DistributedDataParallel as DDP
from torch.utils.data import DataLoader, DistributedSampler, TensorDataset

torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
data = TensorDataset(torch.load("rows.pt"))
model = DDP(torch.load("model.pt").cuda())
for (x,) in DataLoader(data, sampler=DistributedSampler(data, shuffle=False)):
    parts = {"size": x.sum()} if options.plain else model(x.cuda())
    losses = {}
    for name, loss in parts.items():
        losses[name] = loss
    for loss in losses.values():
        dist.reduce(loss, dst=0)
