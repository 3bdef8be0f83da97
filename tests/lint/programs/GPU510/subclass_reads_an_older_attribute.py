import os

import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel as DDP


class Stepper(DDP):
    def forward(self, batch):
        if self.num_iterations == 1:
            print("first step")
        return self.module(batch)


torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
Stepper(torch.nn.Linear(2, 2).cuda())(torch.ones(2).cuda())
