// Products of 8-bit integers. Compiled once for each instruction set, with TABLE naming the result.
#define BITS 8
#include "kernels/product.h"
#include "kernels/quantise.h"

#ifndef TABLE
#define TABLE int8_portable
#endif

const Kernel TABLE[INT8_KERNELS] = {prepare, pack, multiply};
