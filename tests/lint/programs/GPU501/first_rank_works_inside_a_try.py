import os

import torch
import torch.distributed as dist

torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
dataset = torch.utils.data.TensorDataset(torch.randn(64, 4))
loader = torch.utils.data.DataLoader(
    dataset, sampler=torch.utils.data.DistributedSampler(dataset, shuffle=False)
)
for (batch,) in loader:
    try:
        if dist.get_rank() == 0:
            print("clustering")
            centres = torch.cdist(batch, batch).mean(0).cuda()
        else:
            centres = torch.empty(1).cuda()
        dist.broadcast(centres, 0)
    except Exception as error:
        print(error)
