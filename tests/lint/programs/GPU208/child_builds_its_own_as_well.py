import torch
import torch.multiprocessing as mp


class Learner:
    def __init__(self):
        self.net = torch.nn.Linear(2, 2).cuda()


def work(rank):
    print(rank, Learner().net(torch.ones(2).cuda()))


first = Learner()  # warning: GPU208

if __name__ == "__main__":
    torch.save(first.net.state_dict(), "start.pt")
    mp.spawn(work, nprocs=2)
