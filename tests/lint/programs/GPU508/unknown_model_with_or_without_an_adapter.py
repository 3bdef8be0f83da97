import os

import peft
import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel
from torch.utils.data import DataLoader, DistributedSampler, TensorDataset

torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
model = torch.load("base.pt").cuda()
if os.environ.get("ADAPTER"):
    model = peft.get_peft_model(model, peft.LoraConfig())
wrapper = DistributedDataParallel(model)
optimizer = torch.optim.SGD(wrapper.parameters())
dataset = TensorDataset(torch.randn(64, 4))
loader = DataLoader(dataset, sampler=DistributedSampler(dataset, shuffle=False))
for (batch,) in loader:
    wrapper.module(batch.cuda()).sum().backward()  # error: GPU508
    optimizer.step()
