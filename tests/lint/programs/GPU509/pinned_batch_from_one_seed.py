import os

import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel as DDP

torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
torch.manual_seed(7)
tokens = torch.load("tokens.pt")
model = DDP(torch.nn.Linear(8, 8).cuda())
for _ in range(1000):
    starts = torch.randint(len(tokens) - 8, (4,))  # warning: GPU509
    batch = torch.stack([tokens[start : start + 8] for start in starts])
    model(batch.pin_memory().to("cuda", non_blocking=True)).sum().backward()
