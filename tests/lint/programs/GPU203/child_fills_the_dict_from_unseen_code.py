import torch.multiprocessing as mp
from settings import load

SETTINGS = {}


def work(rank, given):
    SETTINGS.update(load())
    print(SETTINGS["rate"])


if __name__ == "__main__":
    SETTINGS.update({"rate": 0.1})
    mp.spawn(work, args=(SETTINGS,), nprocs=2)
