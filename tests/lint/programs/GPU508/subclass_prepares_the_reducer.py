import os

import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel as DDP


class Stepper(DDP):
    def forward(self, batch):
        loss = self.module(batch).sum()
        self.reducer.prepare_for_backward([loss])
        return loss


torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
model = Stepper(torch.nn.Linear(2, 2).cuda())
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for batch in torch.load("batches.pt"):
    model(batch.cuda()).backward()
    optimizer.step()
