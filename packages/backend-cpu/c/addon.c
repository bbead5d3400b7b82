// The Node-API face of the kernels. It checks that every matrix lies inside its buffer; kernels check the rest.
#define _DEFAULT_SOURCE
#define NAPI_VERSION 8
#include <node_api.h>
#include <string.h>
#include <sys/mman.h>

#include "pool.h"
#include "sets.h"

#define ENSURE(condition, message) \
  do { \
    if (!(condition)) return napi_throw_error(env, NULL, message), NULL; \
  } while (0)
#define ARGUMENTS(count) \
  napi_value argv[count]; \
  size_t argc = count; \
  ENSURE(napi_get_cb_info(env, info, &argc, argv, NULL, NULL) == napi_ok, "unreadable arguments")

typedef struct {
  Pool pool;
  KernelSet set;
} Machine;

static const napi_type_tag MACHINE_TAG = {0x7265666572656e74, 0x6d616368696e6531};

static void free_machine(napi_env env, void *machine, void *hint) {
  (void)env, (void)hint;
  stop_pool(&((Machine *)machine)->pool);
  free(machine);
}

static Machine *machine_of(napi_env env, napi_value value) {
  void *machine = NULL;
  bool tagged = false;
  napi_check_object_type_tag(env, value, &MACHINE_TAG, &tagged);
  if (tagged) napi_unwrap(env, value, &machine);
  return machine;
}

// sets(): [{ name, bfloat16, integersPerWord, runWords }], the sets of kernels that this processor runs, from the fastest down
static napi_value list_sets(napi_env env, napi_callback_info info) {
  (void)info;
  KernelSet sets[MAX_SETS];
  napi_value list;
  napi_create_array(env, &list);
  for (int i = 0, count = find_sets(sets); i < count; i++) {
    napi_value set, name, bfloat16, integers;
    napi_create_object(env, &set);
    napi_create_string_utf8(env, sets[i].name, NAPI_AUTO_LENGTH, &name);
    napi_get_boolean(env, sets[i].bfloat16 != NULL, &bfloat16);
    napi_create_int32(env, sets[i].integers_per_word, &integers);
    napi_set_named_property(env, set, "name", name);
    napi_set_named_property(env, set, "bfloat16", bfloat16);
    napi_set_named_property(env, set, "integersPerWord", integers);
    napi_create_int32(env, sets[i].run_words, &integers);
    napi_set_named_property(env, set, "runWords", integers);
    napi_set_element(env, list, i, set);
  }
  return list;
}

// open(threads, place in sets()): { threads }
static napi_value open_machine(napi_env env, napi_callback_info info) {
  ARGUMENTS(2);
  KernelSet sets[MAX_SETS];
  int32_t threads, set;
  ENSURE(napi_get_value_int32(env, argv[0], &threads) == napi_ok && threads > 0, "threads must be above 0");
  ENSURE(napi_get_value_int32(env, argv[1], &set) == napi_ok && set >= 0 && set < find_sets(sets), "bad set of kernels");
  Machine *machine = calloc(1, sizeof(Machine));
  ENSURE(machine, "out of memory");
  machine->set = sets[set];
  start_pool(&machine->pool, threads);

  napi_value result, size;
  napi_create_object(env, &result);
  napi_type_tag_object(env, result, &MACHINE_TAG);
  napi_wrap(env, result, machine, free_machine, NULL, NULL);
  napi_create_int32(env, machine->pool.size, &size);
  napi_set_named_property(env, result, "threads", size);
  return result;
}

// close(machine)
static napi_value close_machine(napi_env env, napi_callback_info info) {
  ARGUMENTS(1);
  Machine *machine = machine_of(env, argv[0]);
  ENSURE(machine, "not a machine");
  stop_pool(&machine->pool);
  return NULL;
}

static void unmap(napi_env env, void *data, void *bytes) {
  int64_t total;
  napi_adjust_external_memory(env, -(int64_t)(size_t)bytes, &total);
  munmap(data, (size_t)bytes);
}

// allocate(bytes): an aligned ArrayBuffer that takes up memory only where it is written.
static napi_value allocate(napi_env env, napi_callback_info info) {
  ARGUMENTS(1);
  int64_t bytes, total;
  ENSURE(napi_get_value_int64(env, argv[0], &bytes) == napi_ok && bytes > 0 && bytes <= 1LL << 32, "bad size");
  void *data = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  ENSURE(data != MAP_FAILED, "out of memory");
#ifdef MADV_HUGEPAGE
  madvise(data, bytes, MADV_HUGEPAGE);
#endif
  napi_value buffer;
  napi_adjust_external_memory(env, bytes, &total);
  ENSURE(napi_create_external_arraybuffer(env, data, bytes, unmap, (void *)(size_t)bytes, &buffer) == napi_ok,
         "out of memory");
  return buffer;
}

// The data of a typed array of the given type, or NULL.
static void *typed_data(napi_env env, napi_value array, napi_typedarray_type expected, size_t *length) {
  napi_typedarray_type type;
  void *data;
  if (napi_get_typedarray_info(env, array, &type, length, &data, NULL, NULL) != napi_ok) return NULL;
  return type == expected ? data : NULL;
}

// run(machine, kernel, tasks, numbers, shapes, ...buffers), with offset, rows, cols and stride for each buffer.
static napi_value run(napi_env env, napi_callback_info info) {
  enum { FIXED = 5 };
  ARGUMENTS(FIXED + MAX_MATRICES);
  Machine *machine = machine_of(env, argv[0]);
  ENSURE(machine && machine->pool.size > 0, "the back end is closed");
  int32_t number, tasks;
  size_t length;
  ENSURE(napi_get_value_int32(env, argv[1], &number) == napi_ok, "bad kernel");
  const Kernel kernel = find_kernel(number, machine->set.float32, machine->set.bfloat16, machine->set.int8);
  ENSURE(kernel, "bad kernel");
  ENSURE(napi_get_value_int32(env, argv[2], &tasks) == napi_ok && tasks > 0, "bad task count");
  const double *numbers = typed_data(env, argv[3], napi_float64_array, &length);
  ENSURE(numbers && length == MAX_NUMBERS, "bad numbers");
  const int32_t *shapes = typed_data(env, argv[4], napi_int32_array, &length);
  ENSURE(shapes && length == 4 * MAX_MATRICES, "bad shapes");

  Call *call = &machine->pool.queue.call;
  memset(call->matrices, 0, sizeof call->matrices);
  memcpy(call->numbers, numbers, sizeof call->numbers);
  for (size_t i = 0; i < MAX_MATRICES && FIXED + i < argc; i++) {
    float *data = typed_data(env, argv[FIXED + i], napi_float32_array, &length);
    if (!data) continue;
    const int64_t offset = shapes[4 * i], rows = shapes[4 * i + 1], cols = shapes[4 * i + 2], stride = shapes[4 * i + 3];
    ENSURE(offset >= 0 && rows >= 0 && cols >= 0 && stride >= cols, "a matrix has a negative size");
    ENSURE(offset + (rows ? (rows - 1) * stride + cols : 0) <= (int64_t)length, "a matrix lies outside its buffer");
    call->matrices[i] = (Matrix){data + offset, rows, cols, stride};
  }
  set_computing(1);
  const char *problem = run_on_pool(&machine->pool, kernel, tasks);
  set_computing(0);
  ENSURE(!problem, problem);
  return NULL;
}

NAPI_MODULE_INIT() {
  const napi_property_descriptor functions[] = {
      {.utf8name = "sets", .method = list_sets},
      {.utf8name = "open", .method = open_machine},
      {.utf8name = "close", .method = close_machine},
      {.utf8name = "allocate", .method = allocate},
      {.utf8name = "run", .method = run},
  };
  napi_define_properties(env, exports, sizeof functions / sizeof *functions, functions);
  return exports;
}
