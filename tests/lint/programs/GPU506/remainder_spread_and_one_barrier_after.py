import os

import torch
import torch.distributed as dist

torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")


def share(total):
    ranks, rank = dist.get_world_size(), dist.get_rank()
    size, left = total // ranks, total % ranks
    sizes = [size + int(each < left) for each in range(ranks)]
    return range(sum(sizes[:rank]), min(sum(sizes[: rank + 1]), total))


questions = os.listdir("questions")
for index in share(len(questions)):
    print(questions[index])
dist.barrier()
