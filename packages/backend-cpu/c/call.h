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

// In the order of KERNELS in src/machine.ts.
enum { KERNEL_COUNT = 11 };
extern const Kernel portable_kernels[KERNEL_COUNT], avx2_kernels[KERNEL_COUNT], avx512_kernels[KERNEL_COUNT];
