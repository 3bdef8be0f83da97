import os

import torch
import torch.distributed as dist
from settings import options
from torch.nn.parallel import DistributedDataParallel as DDP


def train(model):
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for batch in torch.load("batches.pt"):
        model(batch.cuda()).sum().backward()
        optimizer.step()


model = torch.nn.Linear(2, 2)
if options.distributed:
    torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
    dist.init_process_group("nccl")
    model = DDP(model.cuda())
if options.distributed:
    train(model)
else:
    train(model)
