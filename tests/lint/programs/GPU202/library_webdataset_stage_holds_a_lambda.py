import torch
import webdataset as wds
from torch.utils.data import DataLoader


def resize(image):
    return image.float()


if __name__ == "__main__":
    torch.ones(1).cuda()
    dataset = wds.DataPipeline(
        [wds.ResampledShards("a.tar"), wds.decode("pil"), wds.map_dict(jpg=lambda x: x)]
    )
    for batch in DataLoader(dataset, num_workers=2, multiprocessing_context="spawn"):  # error: GPU202
        print(batch)
