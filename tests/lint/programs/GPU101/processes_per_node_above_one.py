import argparse
import multiprocessing

import torch


def work(*given):
    return torch.ones(1).cuda()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--num_process_per_node", type=int, default=1)
    torch.ones(1).cuda()
    if parser.parse_args().num_process_per_node > 1:
        multiprocessing.Process(target=work).start()  # warning: GPU101
