import lightning
import torch
from torch.utils.data import DataLoader, TensorDataset

fabric = lightning.Fabric(devices=2)
fabric.launch()
fabric.seed_everything(7 + fabric.global_rank)
model = fabric.setup(torch.nn.Linear(4, 1))
loader = DataLoader(TensorDataset(torch.randn(64, 4)), shuffle=True)
for (batch,) in fabric.setup_dataloaders(loader, use_distributed_sampler=False):
    fabric.backward(model(batch).sum())
