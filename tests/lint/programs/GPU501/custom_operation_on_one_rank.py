import os

import torch
import torch.distributed as dist


class Summed(torch.autograd.Function):
    @staticmethod
    def forward(context, values):
        dist.all_reduce(values)
        return values


torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
if dist.get_rank() == 0:
    print(Summed.apply(torch.ones(1).cuda()))  # error: GPU501
