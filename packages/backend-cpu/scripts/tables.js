// The tables of kernels that c/sets.h chooses among. Each is one source file, compiled for one instruction set.
// A table that `needs` an instruction is left out where the compiler or its assembler is too old to know it.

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
    needs: "vdpbf16ps %zmm0, %zmm0, %zmm0",
  },
  {
    arch: "x64",
    name: "int8_avx512_vnni",
    source: "int8.c",
    flags: [...AVX512, "-mavx512vnni"],
    needs: "vpdpbusd %zmm0, %zmm0, %zmm0",
  },
  {
    arch: "x64",
    name: "int8_avx_vnni",
    source: "int8.c",
    flags: [...AVX2, "-mavxvnni"],
    needs: "{vex} vpdpbusd %ymm0, %ymm0, %ymm0",
  },
  { arch: "x64", name: "int8_avx2", source: "int8.c", flags: AVX2 },
  {
    arch: "arm64",
    name: "int8_dotprod",
    source: "int8.c",
    flags: ["-march=armv8.2-a+dotprod"],
    needs: "sdot v0.4s, v0.16b, v0.16b",
  },
  { name: "int8_portable", source: "int8.c", flags: [] },
];

export const tablesFor = (arch) => TABLES.filter((table) => (table.arch ?? arch) === arch);
