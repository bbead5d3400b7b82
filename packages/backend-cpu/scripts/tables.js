// The tables of kernels that c/sets.h chooses among. Each is one source file, compiled for one instruction set.
// An optional table is left out where the compiler is too old to know its flags.

const AVX2 = ["-mavx2", "-mfma"];
const AVX512 = [...AVX2, "-mavx512bw", "-mavx512dq"];

const TABLES = [
  { arch: "x64", name: "float32_avx512", source: "float32.c", flags: AVX512 },
  { arch: "x64", name: "float32_avx2", source: "float32.c", flags: AVX2 },
  { name: "float32_portable", source: "float32.c", flags: [] },
  {
    arch: "x64",
    name: "bfloat16_avx512",
    source: "bfloat16.c",
    flags: [...AVX512, "-mavx512bf16"],
    optional: true,
  },
  {
    arch: "x64",
    name: "int8_avx512_vnni",
    source: "int8.c",
    flags: [...AVX512, "-mavx512vnni"],
    optional: true,
  },
  { arch: "x64", name: "int8_avx_vnni", source: "int8.c", flags: [...AVX2, "-mavxvnni"], optional: true },
  { arch: "x64", name: "int8_avx2", source: "int8.c", flags: AVX2 },
  {
    arch: "arm64",
    name: "int8_dotprod",
    source: "int8.c",
    flags: ["-march=armv8.2-a+dotprod"],
    optional: true,
  },
  { name: "int8_portable", source: "int8.c", flags: [] },
];

export const tablesFor = (arch) => TABLES.filter((table) => (table.arch ?? arch) === arch);
