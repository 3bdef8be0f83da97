import os

import torch
import torch.distributed as dist
import transformers
from torch.nn.parallel import DistributedDataParallel

torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
options = torch.load("options.pt")
model = DistributedDataParallel(transformers.AutoModel.from_pretrained("base").cuda())
if options.saves:
    model.save_pretrained("out")  # error: GPU510
