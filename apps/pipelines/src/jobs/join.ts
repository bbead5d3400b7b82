import { counted } from "@referent/common";
import { fileSource, readLineChunks, writeAtomic } from "@referent/common/node";
import type { JobType } from "@referent/experiments/jobs";

async function* joined(files: string[], signal?: AbortSignal): AsyncGenerator<string> {
  for (const file of files) {
    for await (const lines of readLineChunks(fileSource(file))) {
      signal?.throwIfAborted();
      yield lines.map(({ text }) => `${text}\n`).join("");
    }
  }
}

/** Puts files of examples end to end. */
const joining: JobType<{ files: string[]; output: string; log: string }> = {
  module: import.meta.url,
  async run({ files, output, log }, { signal, onNotice }) {
    await writeAtomic(output, joined(files, signal), { overwrite: true });
    const summary = `Joined ${counted(files.length, "file")}.`;
    await writeAtomic(log, `${summary}\n`, { overwrite: true });
    onNotice?.(summary);
  },
};

export default joining;
