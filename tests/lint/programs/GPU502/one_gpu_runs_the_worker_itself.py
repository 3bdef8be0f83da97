import argparse

import torch
import torch.distributed as dist
import torch.multiprocessing as mp


def work(gpu, options):
    size = options.nodes * options.gpus
    if size > 1:
        torch.cuda.set_device(gpu)
        dist.init_process_group("nccl", rank=options.node * options.gpus + gpu, world_size=size)
    print(torch.ones(1).cuda())


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--nodes", type=int, required=True)
    parser.add_argument("--node", type=int, required=True)
    options = parser.parse_args()
    options.gpus = torch.cuda.device_count()
    if options.gpus > 1:
        mp.spawn(work, args=(options,), nprocs=options.gpus)
    else:
        work(0, options)
