import numpy as np
import torch.distributed as dist
from torch.utils.data import DataLoader, Dataset


class Clips(Dataset):
    def __init__(self):
        self.generator = np.random.RandomState()

    def __len__(self):
        return 8

    def __getitem__(self, index):
        return self.generator.randint(100)


if __name__ == "__main__":
    dist.init_process_group("gloo")
    print(list(DataLoader(Clips(), num_workers=16 // dist.get_world_size())))  # warning: GPU405
