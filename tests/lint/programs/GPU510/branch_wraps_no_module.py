import torch
from settings import options
from torch.nn.parallel import DistributedDataParallel as DDP


class Trainer:
    def __init__(self):
        self.model = torch.nn.Linear(2, 2)


trainer = Trainer()
if options.gpu is None:
    trainer = DDP(trainer)
print(trainer.model)
