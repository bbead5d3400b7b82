import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { cleaned, messageOf, ReferentError } from "@referent/common";

/** Stands for the escape character in our own colours until they are printed. Users' text cannot hold it. */
export const OWN_ESCAPE = `<${randomUUID()}>`;

/** All that the command line prints goes through one of these, which cleans it. */
interface Output {
  /** False once its reader has gone or a write has failed. Later text is dropped, and work can go on. */
  open: boolean;
  /** Never fails. It settles when the text has been taken, so a caller with much to print can wait. */
  write(text: string): Promise<void>;
  /** The same without cleaning, for a user's own text on its way to a file or a pipe. A terminal still gets it clean. */
  writeExactly(text: string): Promise<void>;
}

function output(name: string, stream: NodeJS.WriteStream & { fd: number }): Output {
  function close(error: NodeJS.ErrnoException): void {
    if (!self.open) return;
    self.open = false;
    if (error.code === "EPIPE") return;
    process.exitCode ||= 1;
    const { message } = new ReferentError({
      code: "OUTPUT_FAILED",
      file: name,
      cause: `the output is incomplete (${messageOf(error)})`,
      remedy: "Free some space, raise the limit on file size, or write to another place.",
    });
    void standardError.write(`error: ${message}\n`);
  }

  async function send(text: string): Promise<void> {
    const { fd } = stream;
    // Node's stream for a file takes a short write for a whole one.
    if (!(stream instanceof Socket)) return writeFileSync(fd, text);
    return new Promise((resolve, reject) =>
      stream.write(text, (error) => (error ? reject(error) : resolve())),
    );
  }

  const self: Output = {
    open: true,
    async write(text) {
      if (self.open) await send(cleaned(text).replaceAll(OWN_ESCAPE, "\x1b")).catch(close);
    },
    async writeExactly(text) {
      if (self.open) await send(stream.isTTY ? cleaned(text) : text).catch(close);
    },
  };
  stream.on("error", close);
  return self;
}

export const standardOutput = output("standard output", process.stdout);
export const standardError = output("standard error", process.stderr);
