// The products of float32.c again, with their operands rounded to bfloat16. Only AVX512-BF16 gains by that.
#define BITS 16
#include "kernels/attention.h"
#include "kernels/operands.h"
#include "kernels/product.h"

const Kernel TABLE[BFLOAT16_KERNELS] = {prepare, pack, multiply, attend, attend_gradient};
