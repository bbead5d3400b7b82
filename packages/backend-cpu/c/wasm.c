// The WebAssembly face of the kernels. Each thread is an instance of this module on one shared memory.
#include "queue.h"

#define EXPORT(name) __attribute__((export_name(#name)))

enum { SPINS = 300000, STOPPED = -1 };

static Queue queue;

// Where the host writes a call's arguments.
EXPORT(call) Call *call(void) { return &queue.call; }

// It spins and never sleeps, since a browser's main thread may not.
EXPORT(run) const char *run(int32_t kernel, int32_t tasks, float *scratch) {
  if (LOAD(&queue.unclaimed) == STOPPED) return "the back end is closed";
  if (tasks == 1) return portable_kernels[kernel](&queue.call, (Task){0, 1, scratch});
  open_queue(&queue, portable_kernels[kernel], tasks);
  __builtin_wasm_memory_atomic_notify(&queue.unclaimed, UINT32_MAX);
  work_through(&queue, scratch);
  while (LOAD(&queue.unfinished) > 0) {}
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
  STORE(&queue.problem, (const char *)"a worker thread crashed");
  __atomic_fetch_sub(&queue.unfinished, 1, __ATOMIC_SEQ_CST);
}

EXPORT(stop) void stop(void) {
  STORE(&queue.unclaimed, STOPPED);
  __builtin_wasm_memory_atomic_notify(&queue.unclaimed, UINT32_MAX);
}
