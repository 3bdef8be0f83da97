import torch
from accelerate import Accelerator
from accelerate.utils import set_seed
from torch.utils.data import DataLoader, TensorDataset

accelerator = Accelerator()
set_seed(accelerator.process_index)
model = torch.nn.Linear(4, 1)
optimizer = torch.optim.SGD(model.parameters())
loader = DataLoader(TensorDataset(torch.randn(64, 4)), shuffle=True)
model, optimizer = accelerator.prepare(model, optimizer)
for (batch,) in loader:
    accelerator.backward(model(batch.to(accelerator.device)).sum())
    optimizer.step()
