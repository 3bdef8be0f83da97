import os

import policies
import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel
from torch.utils.data import DataLoader, DistributedSampler, TensorDataset

torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")


def wrap(module):
    return DistributedDataParallel(module)


policy = wrap(policies.load("base"))
projector = wrap(torch.nn.Linear(4, 4))
optimizer = torch.optim.SGD(policy.parameters())
dataset = TensorDataset(torch.randn(64, 4))
loader = DataLoader(dataset, sampler=DistributedSampler(dataset, shuffle=False))
for (batch,) in loader:
    policy.module(batch.cuda(), projector=projector).sum().backward()  # error: GPU508
    optimizer.step()
