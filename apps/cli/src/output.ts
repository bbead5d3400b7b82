import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { messageOf, ReferentError } from "@referent/common";

/** Characters that a terminal obeys: controls, and those that reverse the direction of what follows. */
const COMMANDING = /\r(?!\n)|[^\P{Cc}\t\n\r]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Stands for the escape character in our own colours until they are printed. Users' text cannot hold it. */
export const OWN_ESCAPE = `<${randomUUID()}>`;

/** Text of the same length that cannot command a terminal. */
export const cleaned = (text: string): string => text.replace(COMMANDING, "\ufffd");

/** JSON that keeps every character through cleaning. By itself it escapes only the first 32 controls. */
export const toJson = (value: object): string =>
  JSON.stringify(value).replace(COMMANDING, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** All that the command line prints goes through one of these, which cleans it. */
interface Output {
  /** False once its reader has gone or a write has failed. Later text is dropped, and work can go on. */
  open: boolean;
  /** Never fails. It settles when the text has been taken, so a caller with much to print can wait. */
  write(text: string): Promise<void>;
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
  };
  stream.on("error", close);
  return self;
}

export const standardOutput = output("standard output", process.stdout);
export const standardError = output("standard error", process.stderr);
