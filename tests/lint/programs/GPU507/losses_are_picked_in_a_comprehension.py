import os

import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel as DDP
from torch.utils.data import DataLoader, DistributedSampler, TensorDataset

torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
data = TensorDataset(torch.load("rows.pt"))
model = DDP(torch.load("model.pt").cuda())
for (x,) in DataLoader(data, sampler=DistributedSampler(data, shuffle=False)):
    losses = {name: value for name, value in model(x.cuda()).items() if "loss" in name}
    values = []
    for name in sorted(losses.keys()):
        values.append(losses[name])
    dist.reduce(torch.stack(values), dst=0)
