import os
import random

import torch
import torch.distributed as dist


def fill(entries):
    if dist.is_initialized():
        entries = entries[dist.get_rank() :: dist.get_world_size()]
    if not os.path.exists("codebook.pt"):
        dist.broadcast(entries, 0)


if __name__ == "__main__":
    for name in os.listdir("clips"):
        try:
            fill(torch.zeros(8) + random.random())
        except Exception as error:
            print(name, error)
