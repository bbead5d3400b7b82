// How threads share a call. They claim tasks as they come free, so a slow or late thread holds nothing up,
// and a result depends on the number of tasks but never on who ran them.
#pragma once
#include "call.h"

typedef struct {
  Call call;
  Kernel kernel;
  const char *problem;
  int32_t tasks, unclaimed, unfinished;
} Queue;

#define LOAD(place) __atomic_load_n(place, __ATOMIC_SEQ_CST)
#define STORE(place, value) __atomic_store_n(place, value, __ATOMIC_SEQ_CST)

// `call` must be filled in first.
static inline void open_queue(Queue *queue, Kernel kernel, int32_t tasks) {
  queue->kernel = kernel;
  queue->problem = NULL;
  queue->tasks = tasks;
  STORE(&queue->unfinished, tasks);
  STORE(&queue->unclaimed, tasks);
}

static inline void work_through(Queue *queue, float *scratch) {
  for (int32_t left; (left = LOAD(&queue->unclaimed)) > 0;) {
    if (!__atomic_compare_exchange_n(&queue->unclaimed, &left, left - 1, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)) continue;
    // The call cannot change while a claimed task is unfinished, so only now is it safe to read.
    const char *problem = queue->kernel(&queue->call, (Task){queue->tasks - left, queue->tasks, scratch});
    if (problem) STORE(&queue->problem, problem);
    __atomic_fetch_sub(&queue->unfinished, 1, __ATOMIC_SEQ_CST);
  }
}
