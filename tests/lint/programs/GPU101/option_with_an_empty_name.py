import argparse

import torch
import torch.multiprocessing as mp


def work(rank):
    return torch.ones(rank).cuda()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("", default="weights.pt")
    mp.spawn(work, nprocs=2)
