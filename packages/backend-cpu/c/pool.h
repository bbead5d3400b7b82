// Native threads. Between calls they spin briefly, since the next is usually microseconds away, and then sleep.
#pragma once
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <time.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "faults.h"
#include "queue.h"

enum { MAX_THREADS = 256, SPINS = 2000, PATIENCE_NANOSECONDS = 300000 };

typedef struct Pool Pool;

typedef struct {
  Pool *pool;
  pthread_t thread;
  float *scratch;
} Worker;

struct Pool {
  Queue queue;
  pthread_mutex_t lock;
  pthread_cond_t wake, done;
  int32_t sleepers, caller_sleeps, stopping, size;
  Worker workers[MAX_THREADS];  // the first is the calling thread
};

static int64_t nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000LL + now.tv_nsec;
}

// Waits a moment for a count to be zero, or not to be. The moment is by the clock: where cores are short,
// the first yield uses it up, so the thread goes to sleep instead of taking turns from those with work to do.
static int comes_soon(const int32_t *count, int zero) {
  for (int i = 0; i < SPINS; i++) {
    if ((LOAD(count) == 0) == zero) return 1;
  }
  for (const int64_t end = nanoseconds() + PATIENCE_NANOSECONDS; nanoseconds() < end; sched_yield()) {
    if ((LOAD(count) == 0) == zero) return 1;
  }
  return 0;
}

static void wake_all(Pool *pool, pthread_cond_t *condition) {
  pthread_mutex_lock(&pool->lock);
  pthread_cond_broadcast(condition);
  pthread_mutex_unlock(&pool->lock);
}

static void *work(void *argument) {
  Worker *worker = argument;
  Pool *pool = worker->pool;
  set_computing(1);
#ifdef __linux__
  prctl(PR_SET_NAME, "referent-worker");  // for top, debuggers and crash reports
#endif
  while (!LOAD(&pool->stopping)) {
    work_through(&pool->queue, worker->scratch);
    if (LOAD(&pool->caller_sleeps)) wake_all(pool, &pool->done);
    if (comes_soon(&pool->queue.unclaimed, 0)) continue;
    pthread_mutex_lock(&pool->lock);
    STORE(&pool->sleepers, pool->sleepers + 1);
    if (!LOAD(&pool->queue.unclaimed) && !LOAD(&pool->stopping)) pthread_cond_wait(&pool->wake, &pool->lock);
    STORE(&pool->sleepers, pool->sleepers - 1);
    pthread_mutex_unlock(&pool->lock);
  }
  return NULL;
}

// Starts as many of `threads` as the system allows. With none, `size` is 0.
static void start_pool(Pool *pool, int threads) {
  pthread_mutex_init(&pool->lock, NULL);
  pthread_cond_init(&pool->wake, NULL);
  pthread_cond_init(&pool->done, NULL);
  for (; pool->size < threads && pool->size < MAX_THREADS; pool->size++) {
    Worker *worker = &pool->workers[pool->size];
    *worker = (Worker){.pool = pool, .scratch = aligned_alloc(64, SCRATCH_FLOATS * sizeof(float))};
    if (worker->scratch && (pool->size == 0 || pthread_create(&worker->thread, NULL, work, worker) == 0)) continue;
    free(worker->scratch);
    break;
  }
}

static void stop_pool(Pool *pool) {
  STORE(&pool->stopping, 1);
  wake_all(pool, &pool->wake);
  for (; pool->size > 0; pool->size--) {
    if (pool->size > 1) pthread_join(pool->workers[pool->size - 1].thread, NULL);
    free(pool->workers[pool->size - 1].scratch);
  }
}

static const char *run_on_pool(Pool *pool, Kernel kernel, int32_t tasks) {
  if (tasks == 1) return kernel(&pool->queue.call, (Task){0, 1, pool->workers[0].scratch});
  open_queue(&pool->queue, kernel, tasks);
  if (LOAD(&pool->sleepers)) wake_all(pool, &pool->wake);
  work_through(&pool->queue, pool->workers[0].scratch);
  if (!comes_soon(&pool->queue.unfinished, 1)) {
    pthread_mutex_lock(&pool->lock);
    STORE(&pool->caller_sleeps, 1);
    while (LOAD(&pool->queue.unfinished)) pthread_cond_wait(&pool->done, &pool->lock);
    STORE(&pool->caller_sleeps, 0);
    pthread_mutex_unlock(&pool->lock);
  }
  return pool->queue.problem;
}
