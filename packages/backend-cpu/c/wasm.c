// The WebAssembly face of the kernels. Each thread is an instance of this module on one shared memory.
#include "queue.h"

#define EXPORT(name) __attribute__((export_name(#name)))

enum { SPINS = 300000, STOPPED = -1 };

// As in src/wasm.ts.
#define CRASHED "a worker thread crashed"

extern const Kernel float32_portable[], int8_portable[];

static Queue queue;

// Where the host writes a call's arguments.
EXPORT(call) Call *call(void) { return &queue.call; }

// It spins and never sleeps, since a browser's main thread may not. A task that is still unfinished after
// `patience` million spins has lost its thread. Spins, unlike the clock, stand still while the process is suspended.
EXPORT(run) const char *run(int32_t number, int32_t tasks, float *scratch, int32_t patience) {
  if (LOAD(&queue.unclaimed) == STOPPED) return "the back end is closed";
  const Kernel kernel = find_kernel(number, float32_portable, NULL, int8_portable);
  if (!kernel) return "bad kernel";
  if (tasks == 1) return kernel(&queue.call, (Task){0, 1, scratch});
  open_queue(&queue, kernel, tasks);
  __builtin_wasm_memory_atomic_notify(&queue.unclaimed, UINT32_MAX);
  work_through(&queue, scratch);
  for (int64_t spins = 0; LOAD(&queue.unfinished) > 0; spins++) {
    if (spins > patience * 1000000LL) return CRASHED;
  }
  return queue.problem;
}

// A worker's turn: waits for tasks and runs them. Returns 0 once the back end is closed.
EXPORT(work) int32_t work(float *scratch) {
  for (int i = 0; i < SPINS && LOAD(&queue.unclaimed) == 0; i++) {}
  __builtin_wasm_memory_atomic_wait32(&queue.unclaimed, 0, -1);
  work_through(&queue, scratch);
  return LOAD(&queue.unclaimed) != STOPPED;
}

// For a worker whose task trapped, so that the call ends in an error instead of waiting for ever.
EXPORT(abandon) void abandon(void) {
  STORE(&queue.problem, (const char *)CRASHED);
  __atomic_fetch_sub(&queue.unfinished, 1, __ATOMIC_SEQ_CST);
}

EXPORT(stop) void stop(void) {
  STORE(&queue.unclaimed, STOPPED);
  __builtin_wasm_memory_atomic_notify(&queue.unclaimed, UINT32_MAX);
}
