import os
from collections import defaultdict

import torch
import torch.distributed as dist


class Meter:
    total = 0.0

    def share(self):
        total = torch.tensor([self.total], device="cuda")
        dist.all_reduce(total)
        self.total = total.item()


torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
meters = defaultdict(Meter)
for name, value in torch.load("scores.pt").items():
    meters[name].total += value
for meter in meters.values():
    meter.share()
if dist.get_rank() == 0:
    print(meters["loss"].total)
