import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf, ReferentError } from "@referent/common";
import { type CpuBackend, cpuBackend } from "./backend.ts";
import { KERNELS, MAX_MATRICES, MAX_NUMBERS, type Machine } from "./machine.ts";

interface Handle {
  threads: number;
}

/** c/sets.h */
interface KernelSet extends Pick<Machine, "bfloat16" | "integersPerWord" | "runWords"> {
  name: string;
}

/** c/addon.c */
interface Addon {
  sets(): KernelSet[];
  open(threads: number, set: number): Handle;
  close(handle: Handle): void;
  allocate(bytes: number): ArrayBuffer;
  run(
    handle: Handle,
    kernel: number,
    tasks: number,
    numbers: Float64Array,
    shapes: Int32Array,
    ...buffers: (Float32Array | undefined)[]
  ): void;
}

export interface NativeOptions {
  /** By default, all cores. */
  threads?: number;
  /** Use the portable kernels even where the processor has wider instructions. */
  portable?: boolean;
}

const inPackage = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

function loadAddon(): Addon {
  const chosen = process.env.REFERENT_ADDON;
  const path = chosen ? resolve(chosen) : inPackage(`build/${process.platform}-${process.arch}.node`);
  try {
    return createRequire(import.meta.url)(path);
  } catch (error) {
    throw new ReferentError({
      code: "NATIVE_UNAVAILABLE",
      cause: `the native back end ${existsSync(path) ? `does not load (${messageOf(error)})` : "is not built"}`,
      remedy: "Install GCC or Clang and run `referent doctor --build`.",
    });
  }
}

/** The names of the sets of kernels that this processor can run, from the fastest to the portable one. */
export const kernelSets = (): string[] =>
  loadAddon()
    .sets()
    .map(({ name }) => name);

/** `instructions` names one of `kernelSets`. */
export function nativeMachine(options: NativeOptions & { instructions?: string } = {}): Machine {
  const { threads = availableParallelism(), portable = false, instructions } = options;
  const addon = loadAddon();
  const sets = addon.sets();
  const place = portable ? sets.length - 1 : sets.findIndex(({ name }) => name === (instructions ?? name));
  const handle = addon.open(threads, place);
  const { name, bfloat16, integersPerWord, runWords } = sets[place];
  const shapes = new Int32Array(4 * MAX_MATRICES);
  const scalars = new Float64Array(MAX_NUMBERS);
  return {
    name: "native",
    instructions: name,
    threads: handle.threads,
    bfloat16,
    integersPerWord,
    runWords,
    allocate: (floats) => new Float32Array(addon.allocate(4 * floats)),
    run(kernel, tasks, matrices, numbers) {
      scalars.fill(0).set(numbers);
      const buffers = matrices.map((matrix, i) => {
        if (matrix) shapes.set([matrix.offset, matrix.rows, matrix.cols, matrix.stride], 4 * i);
        return matrix?.buffer;
      });
      try {
        addon.run(handle, KERNELS.indexOf(kernel), tasks, scalars, shapes, ...buffers);
      } catch (error) {
        throw new RangeError(`The ${kernel} kernel refused its arguments: ${messageOf(error)}`);
      }
    },
    close: () => addon.close(handle),
  };
}

export const nativeBackend = (options?: NativeOptions): CpuBackend => cpuBackend(nativeMachine(options));

/** Compiles the addon, for installs that ran no scripts. Returns whether that worked; it prints why not. */
export function buildNative(): boolean {
  const script = inPackage("scripts/build-native.js");
  return spawnSync(process.execPath, [script, "--strict"], { stdio: ["ignore", 2, 2] }).status === 0;
}
