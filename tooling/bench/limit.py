"""The machine's matrix-product limit: PyTorch's best GFLOP/s on two threads, over square products."""

import time

import torch

SIZE = 2048

torch.set_num_threads(2)
matrix = torch.rand(SIZE, SIZE)
seconds = []
for _ in range(10):
    start = time.perf_counter()
    matrix @ matrix
    seconds.append(time.perf_counter() - start)
print(round(2 * SIZE**3 / min(seconds) / 1e9, 1))
