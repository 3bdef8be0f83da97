import torch
from torch.utils.data import DataLoader, Dataset


class Latents(Dataset):
    def __getitem__(self, index):
        for _ in range(10):
            try:
                return torch.load(f"{index}.pt", map_location="cuda")
            except RuntimeError as error:
                print(error)
        return None


if __name__ == "__main__":
    torch.ones(1).cuda()
    for batch in DataLoader(Latents(), num_workers=2, multiprocessing_context="fork"):  # error: GPU102
        print(batch)
