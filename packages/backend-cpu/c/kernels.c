// Compiled once for each instruction set, with TABLE naming the result.
#include "kernels/adam.h"
#include "kernels/elementwise.h"
#include "kernels/matmul.h"
#include "kernels/recurrent.h"
#include "kernels/reduce.h"
#include "kernels/rows.h"

const Kernel TABLE[KERNEL_COUNT] = {
    matmul, pack, move_rows, dots, map, dropout, log_sum_exp, sum_squares, adam, recur_forward, recur_backward,
};
