import os

import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel
from torch.utils.data import DataLoader, DistributedSampler

torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")


class Images(torch.utils.data.Dataset):
    def __getitem__(self, index):
        return torch.load(f"{index}.image"), {"boxes": torch.load(f"{index}.boxes")}


model = DistributedDataParallel(torch.nn.Linear(4, 4).cuda())
sampler = DistributedSampler(Images(), shuffle=False)
for samples in DataLoader(Images(), sampler=sampler, collate_fn=list):
    if not any(len(target["boxes"]) for _, target in samples):
        print("no boxes")
    model(torch.stack([image for image, _ in samples]).cuda()).sum().backward()
