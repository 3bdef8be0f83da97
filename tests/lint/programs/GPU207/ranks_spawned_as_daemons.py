import torch
import torch.multiprocessing as mp
from torch.utils.data import DataLoader, TensorDataset


def work(rank):
    for batch in DataLoader(TensorDataset(torch.ones(8)), num_workers=2):  # error: GPU207
        print(rank, batch)


if __name__ == "__main__":
    mp.spawn(work, nprocs=2, daemon=True)
