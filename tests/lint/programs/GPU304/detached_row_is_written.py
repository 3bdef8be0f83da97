import torch
import torch.multiprocessing as mp


def work(results, done):
    model, values = torch.nn.Linear(2, 2), torch.zeros(4, 2)
    values[0] = model(torch.ones(2)).detach()
    results.put(values)
    done.wait()


if __name__ == "__main__":
    results, done = mp.Queue(), mp.Event()
    mp.Process(target=work, args=(results, done)).start()
    print(results.get())
    done.set()
