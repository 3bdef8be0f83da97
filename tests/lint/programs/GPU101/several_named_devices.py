import argparse
import multiprocessing

import torch


def work(*given):
    return torch.ones(1).cuda()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--devices", nargs="+", default=["cuda:0"])
    torch.ones(1).cuda()
    if len(parser.parse_args().devices) > 1:
        multiprocessing.Process(target=work).start()  # warning: GPU101
