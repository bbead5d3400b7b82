// What the TypeScript side asks of a kernel, and how a kernel refuses.
#pragma once
#include <stddef.h>
#include <stdint.h>

enum { MAX_MATRICES = 12, MAX_NUMBERS = 8, SCRATCH_FLOATS = 1 << 19 };

// A view that the host has checked to lie inside its buffer. An absent argument has no data.
typedef struct {
  float *data;
  ptrdiff_t rows, cols, stride;
} Matrix;

typedef struct {
  double numbers[MAX_NUMBERS];
  Matrix matrices[MAX_MATRICES];
} Call;

// A call is cut into `count` tasks that write to different places, so any thread may take any of them.
typedef struct {
  ptrdiff_t index, count;
  float *scratch;
} Task;

// Returns NULL, or the requirement that the call broke.
typedef const char *(*Kernel)(const Call *, Task);

#define REQUIRE(condition) \
  do { \
    if (!(condition)) return #condition; \
  } while (0)

// The kernels of float32.c, bfloat16.c and int8.c are numbered in that order, as KERNELS in src/machine.ts lists them.
enum { FLOAT32_KERNELS = 20, BFLOAT16_KERNELS = 5, INT8_KERNELS = 3 };

// NULL, if there is no such kernel.
static inline Kernel find_kernel(int32_t number, const Kernel *float32, const Kernel *bfloat16, const Kernel *int8) {
  if (number < 0) return NULL;
  if (number < FLOAT32_KERNELS) return float32[number];
  number -= FLOAT32_KERNELS;
  if (number < BFLOAT16_KERNELS) return bfloat16 ? bfloat16[number] : NULL;
  number -= BFLOAT16_KERNELS;
  return number < INT8_KERNELS ? int8[number] : NULL;
}
