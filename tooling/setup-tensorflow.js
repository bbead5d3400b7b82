// Builds @tensorflow/tfjs-node-gpu against conda-forge's libtensorflow, for networks that block its own download.
// Everything goes into .tools/tensorflow, where the tensorflow back end looks. Finished steps are not repeated.
// Needs Linux, micromamba, npm and a C++ compiler (Debian: g++).
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fail, installFromNpm, requireProgram, root, run } from "./programs.js";

const PACKAGE = "@tensorflow/tfjs-node-gpu";
const VERSION = "4.22.0";
const LIBRARY = "libtensorflow=2.15.0=cpu*";

const folder = join(root, ".tools/tensorflow");
const library = join(folder, "library");
const installed = join(folder, "node_modules", PACKAGE);
const binding = join(installed, "lib/napi-v8/tfjs_binding.node");

/** A step counts as done only once it has ended, so an interrupted one runs again. */
function step(name, version, result, action) {
  const stamp = join(folder, `${name}.done`);
  if (existsSync(result) && existsSync(stamp) && readFileSync(stamp, "utf8") === version) return;
  console.error(`Setting up the ${name}: ${version}`);
  action();
  writeFileSync(stamp, version);
}

function installLibrary() {
  const guide = "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html";
  requireProgram("micromamba", `Get it from ${guide}`);
  // micromamba refuses what an interrupted install leaves.
  rmSync(library, { recursive: true, force: true });
  run("micromamba", ["create", "-y", "-p", library, "--override-channels", "-c", "conda-forge", LIBRARY]);
}

/** What the package's binding.gyp does, without node-gyp, which needs Python and downloads Node's headers. */
function compileBinding() {
  const compiler = process.env.CXX ?? "c++";
  requireProgram(compiler, "Install g++ or Clang.");
  const workspace = createRequire(join(root, "packages/backend-cpu/package.json"));
  const includes = [workspace("node-api-headers").include_dir, join(library, "include")];
  mkdirSync(join(binding, ".."), { recursive: true });
  run(compiler, [
    ...[
      "-std=c++17",
      "-O2",
      "-w",
      "-shared",
      "-fPIC",
      "-DNAPI_VERSION=8",
      "-DNODE_GYP_MODULE_NAME=tfjs_binding",
    ],
    ...includes.flatMap((path) => ["-I", path]),
    ...["tfjs_backend.cc", "tfjs_binding.cc"].map((name) => join(installed, "binding", name)),
    ...["-L", join(library, "lib"), "-ltensorflow", "-ltensorflow_framework"],
    // Relative, so that the workspace can be moved.
    "-Wl,-rpath,$ORIGIN/../../../../../library/lib",
    ...["-o", `${binding}.part`],
  ]);
  renameSync(`${binding}.part`, binding);
}

if (process.platform !== "linux")
  fail(`this script is for Linux. Elsewhere, run \`npm install ${PACKAGE}\`.`);
mkdirSync(folder, { recursive: true });
step("library", LIBRARY, join(library, "lib/libtensorflow.so"), installLibrary);
step("package", `${PACKAGE}@${VERSION}`, installed, () => installFromNpm(folder, PACKAGE, VERSION));
step("binding", `${VERSION} on ${LIBRARY}`, binding, compileBinding);
run(process.execPath, ["-e", "require(process.argv[1])", installed], { env: { TF_CPP_MIN_LOG_LEVEL: "2" } });
console.log("The tensorflow back end is ready. Try `referent bench --backend tensorflow`.");
