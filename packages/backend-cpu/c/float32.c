// The kernels that compute in 32-bit floats. Compiled once for each instruction set, with TABLE naming the result.
// Each has a plain twin in packages/engine/src/reference, which is the place to read what it computes.
#define BITS 32
#include "kernels/adam.h"
#include "kernels/attention.h"
#include "kernels/elementwise.h"
#include "kernels/layer-norm.h"
#include "kernels/matmul.h"
#include "kernels/operands.h"
#include "kernels/product.h"
#include "kernels/recurrent.h"
#include "kernels/reduce.h"
#include "kernels/rows.h"

#ifndef TABLE
#define TABLE float32_portable
#endif

const Kernel TABLE[FLOAT32_KERNELS] = {
    matmul, pack_recurrent, move_rows, dots, map, dropout, log_sum_exp, sum_squares, adam, recur_forward, recur_backward,
    map_gelu, sum_rows, layer_norm, layer_norm_gradient,
    prepare, pack, multiply, attend, attend_gradient,
};
