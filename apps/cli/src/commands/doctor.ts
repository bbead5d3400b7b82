import type { BackendStatus, DoctorOptions } from "referent/node";
import { command, type JsonOption, print } from "../command.ts";

function describe(status: BackendStatus, isDefault: boolean): string[] {
  const name = status.name.padEnd(12);
  if (!status.works) return [`${name}no   ${status.cause}`, `${" ".repeat(17)}${status.remedy}`];
  const threads = `${status.threads} thread${status.threads === 1 ? "" : "s"}`;
  return [
    `${name}yes  ${status.instructions}, ${threads}${isDefault ? " (the default)" : ""}`,
    ...(status.noGpu ? [`${" ".repeat(17)}It has no GPU, since ${status.noGpu}.`] : []),
  ];
}

export const doctor = command(
  "doctor",
  "show which back ends work here, and how to enable the rest",
  "doctor",
  "doctor --build",
)
  .option("--build", "compile the native back end first")
  .action(async (options: JsonOption & DoctorOptions) => {
    const referent = await import("referent/node");
    const found = await referent.doctor(options);
    print(options, found, [
      `Node ${found.node} on ${found.platform}, ${found.processor}, cores: ${found.cores}`,
      "",
      ...found.backends.flatMap((status) => describe(status, status.name === found.default)),
    ]);
    if (found.default === null) process.exitCode = 1;
  });
