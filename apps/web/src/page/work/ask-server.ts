import type { CallOptions, Input } from "referent";
import type { CallName, Reply, Trouble } from "../../book.ts";

const failure = (fault: Trouble): Error => Object.assign(new Error(fault.cause), { fault });

const GONE = {
  code: "server",
  cause: "the larger models run in `referent serve`, which has stopped answering",
  remedy: "Start it again, or go back to the quick models.",
};

async function* linesOf(body: NonNullable<Response["body"]>): AsyncGenerator<string> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let open = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const [first, ...rest] = read.value.split("\n");
    const lines = [open + first, ...rest];
    open = lines.pop() ?? "";
    yield* lines;
  }
}

/** Makes a call in the base tier, on the server that gave out this page. The result is JSON. */
export async function askServer(
  { task, input, format = "text" }: { task: CallName; input: Input; format: CallOptions["format"] },
  signal: AbortSignal,
  onProgress: (progress: number) => void,
): Promise<string> {
  try {
    const request = {
      method: "POST",
      body: input as BodyInit,
      headers: { "Referent-Format": format },
      signal,
    };
    const response = await fetch(`${location.origin}/api/${task}`, request);
    if (!response.ok || !response.body) throw failure({ code: "server", cause: await response.text() });
    for await (const line of linesOf(response.body)) {
      const reply: Reply = JSON.parse(line);
      if ("json" in reply) return reply.json;
      if ("trouble" in reply) throw failure(reply.trouble);
      if ("progress" in reply) onProgress(reply.progress);
    }
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw failure(GONE);
}
