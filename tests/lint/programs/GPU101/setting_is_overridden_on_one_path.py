import multiprocessing

import torch
from settings import load


def work():
    return torch.ones(1).cuda()


if __name__ == "__main__":
    config = {**load()}
    if config["debug"]:
        config["method"] = "fork"
    torch.ones(1).cuda()
    if not config["debug"]:
        multiprocessing.get_context(config["method"]).Process(target=work).start()
