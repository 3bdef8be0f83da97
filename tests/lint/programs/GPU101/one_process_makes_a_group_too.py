import argparse
import multiprocessing
import os

import torch
import torch.distributed as dist


def work(rank, size):
    torch.cuda.set_device(rank)
    dist.init_process_group("nccl", rank=rank, world_size=size)
    if os.environ["RANK"] == "0":
        print(torch.ones(1).cuda())


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--num_gpus", type=int, default=1)
    size = parser.parse_args().num_gpus
    assert torch.cuda.is_available()
    if size > 1:
        for rank in range(size):
            multiprocessing.Process(target=work, args=(rank, size)).start()  # warning: GPU101
    else:
        work(0, size)
