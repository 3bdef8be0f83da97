import os

import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel
from torch.utils.data import DataLoader, DistributedSampler, TensorDataset

torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")


class Quantizer(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.project = torch.nn.Linear(4, 4)
        self.calls = 0

    def forward(self, batch):
        if self.calls:
            for each in torch.load("codebook.pt"):
                dist.broadcast(each.data, 0)
        self.calls += 1
        return self.project(batch)


wrapper = DistributedDataParallel(Quantizer().cuda())
optimizer = torch.optim.SGD(wrapper.parameters())
dataset = TensorDataset(torch.randn(64, 4))
loader = DataLoader(dataset, sampler=DistributedSampler(dataset, shuffle=False))
for (batch,) in loader:
    wrapper.module(batch.cuda()).sum().backward()  # error: GPU508
    optimizer.step()
