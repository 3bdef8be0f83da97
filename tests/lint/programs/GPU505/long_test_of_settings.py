import os

import torch
import torch.distributed as dist
from settings import options
from torch.nn.parallel import DistributedDataParallel as DDP

torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
model = DDP(torch.nn.Linear(2, 2).cuda())
for step, batch in enumerate(torch.load("batches.pt")):
    loss = model(batch.cuda()).sum()
    if (options.a and options.b) or (options.c and options.d) or (options.e and step > 8):
        continue
    loss.backward()
