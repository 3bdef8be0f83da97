import multiprocessing

import torch
import typer


def work(*given):
    return torch.ones(1).cuda()


def main(viewer: bool = typer.Option(False)):
    torch.ones(1).cuda()
    if viewer:
        multiprocessing.Process(target=work).start()  # warning: GPU101


if __name__ == "__main__":
    typer.run(main)
