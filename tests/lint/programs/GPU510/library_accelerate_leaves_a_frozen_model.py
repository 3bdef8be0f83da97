import torch
from accelerate import Accelerator


class Stack(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer0 = torch.nn.Linear(4, 4)
        self.layer1 = torch.nn.Linear(4, 4)
        self.layer2 = torch.nn.Linear(4, 4)

    def describe(self):
        return "stack"


model = Stack()
for parameter in model.parameters():
    parameter.requires_grad = False
print(Accelerator().prepare(model).describe())
