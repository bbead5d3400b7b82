// A list of the cache lines that are needed next. Asking for them all at once would stall the core until most had come,
// so a tile asks for one at each step of its loop, and they arrive while it multiplies.
#pragma once
#include "matrix.h"

enum { LINE_BYTES = 64, MAX_UPCOMING = 1024 };

typedef struct {
  ptrdiff_t asked, count;
  const char *lines[MAX_UPCOMING];
} Upcoming;

INLINE void forget_upcoming(Upcoming *u) { u->asked = u->count = 0; }

// What does not fit the list is left to the processor. WebAssembly cannot ask at all.
INLINE void expect_bytes(Upcoming *u, const void *start, ptrdiff_t bytes) {
#ifdef __wasm__
  (void)u, (void)start, (void)bytes;
#else
  const ptrdiff_t first = u->count, count = smaller(divide_up(bytes, LINE_BYTES), MAX_UPCOMING - first);
  for (ptrdiff_t j = 0; j < count; j++) u->lines[first + j] = (const char *)start + j * LINE_BYTES;
  u->count = first + count;
#endif
}

INLINE void expect_floats(Upcoming *u, const float *start, ptrdiff_t count) { expect_bytes(u, start, 4 * count); }

// Into the second-level cache.
INLINE void ask_for(const void *line) { __builtin_prefetch(line, 0, 2); }
