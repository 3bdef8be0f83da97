import torch.multiprocessing as mp

SETTINGS = {}


def work(rank, given):
    SETTINGS["rank"] = rank
    print(SETTINGS["rate"])


if __name__ == "__main__":
    SETTINGS.update({"rate": 0.1})
    mp.spawn(work, args=(SETTINGS,), nprocs=2)  # error: GPU203
