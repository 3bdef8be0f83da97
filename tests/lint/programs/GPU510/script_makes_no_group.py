import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel as DDP


class Net(torch.nn.Module):
    def draw(self):
        print(self)


if __name__ == "__main__":
    model = Net().cuda()
    ranks = dist.get_world_size() if dist.is_initialized() else 1
    if ranks > 1:
        model = DDP(model)
    model.draw()
