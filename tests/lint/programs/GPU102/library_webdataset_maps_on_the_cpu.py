import torch
import webdataset as wds
from torch.utils.data import DataLoader


def resize(image):
    return image.float()


if __name__ == "__main__":
    torch.ones(1).cuda()
    dataset = wds.WebDataset("a.tar").shuffle(9).decode("pil").map_tuple(resize).batched(8)
    for batch in DataLoader(dataset, num_workers=2, multiprocessing_context="fork"):
        print(batch)
