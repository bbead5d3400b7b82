// A thread of the wasm back end in Node. It runs kernels' tasks until the back end is closed.
import { workerData } from "node:worker_threads";

const { module, memory, stackTop, scratch } = workerData;
const { exports } = new WebAssembly.Instance(module, { env: { memory } });
exports.__stack_pointer.value = stackTop;
try {
  while (exports.work(scratch));
} catch {
  exports.abandon();
}
