import os

import torch
import torch.distributed as dist
import transformers


class Encoder(transformers.PreTrainedModel):
    def __init__(self, config):
        super().__init__(config)
        self.project = torch.nn.Linear(4, 4)
        self.post_init()

    def forward(self, batch, gathers=True):
        features = self.project(batch)
        if gathers:
            dist.all_reduce(features)
        return features


torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
model = Encoder(transformers.PretrainedConfig()).cuda()
if dist.get_rank() == 0:
    model(torch.ones(4).cuda())  # error: GPU501
