import torch
from torch.utils.data import DataLoader, Dataset


class Clips(Dataset):
    def __init__(self, device):
        self.device = device

    def __rmatmul__(self, count):
        return self

    def __getitem__(self, index):
        return torch.zeros(1, device=self.device)


if __name__ == "__main__":
    torch.ones(1).cuda()
    for batch in DataLoader(eval("100 @ Clips('cpu')"), num_workers=2):
        print(batch)
