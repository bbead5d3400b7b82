import { type CallName, failure, type Progress, type Reply } from "../../replies.ts";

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

/** Makes a call in the base tier, on the server that gave out this page. */
export async function askServer<Result = string>(
  name: CallName,
  body: string,
  { signal, report }: { signal: AbortSignal; report(progress: Progress): void },
): Promise<Result> {
  try {
    const headers = { "Referent-Format": name === "fill" ? "text" : "layout" };
    const response = await fetch(`${location.origin}/api/${name}`, { method: "POST", body, headers, signal });
    if (!response.ok || !response.body) throw failure({ code: "server", cause: await response.text() });
    for await (const line of linesOf(response.body)) {
      const reply: Reply<Result> = JSON.parse(line);
      if ("result" in reply) return reply.result;
      if ("trouble" in reply) throw failure(reply.trouble);
      report(reply.progress);
    }
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw failure(GONE);
}
