import os

import torch
import torch.distributed as dist
from tracking import watch


class Trainer:
    def __init__(self, log):
        self.log = log

    def report(self):
        dist.reduce(torch.ones(1).cuda(), dst=0)

    def run(self):
        watch(self)
        if self.log:
            self.report()  # error: GPU501


torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
dist.init_process_group("nccl")
trainer = Trainer(print) if dist.get_rank() == 0 else Trainer(None)
trainer.run()
