import argparse
import random

from torch.utils.data import DataLoader, Dataset


class Mazes(Dataset):
    def __init__(self):
        self.generator = random.Random(0)

    def __getitem__(self, index):
        return self.generator.random()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--num_workers_train", type=int, default=0)
    for batch in DataLoader(Mazes(), num_workers=parser.parse_args().num_workers_train):  # warning: GPU405
        print(batch)
