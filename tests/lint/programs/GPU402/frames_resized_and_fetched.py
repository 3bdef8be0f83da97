import torch
from torch.utils.data import DataLoader, Dataset
from torchvision import transforms


class Clips(Dataset):
    def __getitem__(self, index):
        frames = torch.rand(8, 3, 64, 64).cuda()
        return transforms.Compose([transforms.Resize(32), transforms.CenterCrop(32)])(frames).cpu()


for batch in DataLoader(Clips(), pin_memory=True):
    print(batch)
