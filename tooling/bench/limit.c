// One core's limit: a bare loop of the kernels' own multiply-add, on registers alone. Prints billions of operations
// a second of processor time, at best. limit.js compiles it for each precision.
#include <stdio.h>
#include <time.h>

#include "kernels/word.h"

// Enough independent sums to keep every unit busy, and few enough for sixteen registers.
enum { SUMS = LANES == 16 ? 24 : 12, STEPS = 1000000, TRIES = 40 };

// Hides a vector's value from the compiler.
#ifdef __aarch64__
#define HIDE(x) __asm__ volatile("" : "+w"(x))
#else
#define HIDE(x) __asm__ volatile("" : "+v"(x))
#endif

int main(void) {
  double best = 0;
  for (int try = 0; try < TRIES; try++) {
    const clock_t start = clock();
    vec a = splat(0.37f), b = splat(0.0011f);
    Sums sums[SUMS] = {{0}};
    for (int step = 0; step < STEPS; step++) {
      UNROLL for (int i = 0; i < SUMS; i++) {
        HIDE(a);
        sums[i] = multiply_add(sums[i], a, b);
      }
    }
    UNROLL for (int i = 0; i < SUMS; i++) {
      Sums sum = sums[i];
      HIDE(sum);
    }
    const double rate = 2.0 * STEPS * SUMS * LANES * PER_WORD * CLOCKS_PER_SEC / (clock() - start) / 1e9;
    if (rate > best) best = rate;
  }
  printf("%.0f\n", best);
}
