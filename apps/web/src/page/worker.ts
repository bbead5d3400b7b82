import { type Call, type CallOptions, fill, resolve, speakers } from "referent";

export type Task = "fill" | "resolve" | "speakers";
export type Request = { id: number; task: Task; text: string } | { id: number; task: "cancel" };
export type Reply = { id: number; result: unknown } | { id: number; problem: string };

const TASKS: Record<Task, Call<CallOptions, unknown>> = { fill, resolve, speakers };
const running = new Map<number, AbortController>();

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", async ({ data: request }: MessageEvent<Request>) => {
  const { id } = request;
  if (request.task === "cancel") return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  try {
    reply({ id, result: await TASKS[request.task](request.text, { signal: controller.signal }) });
  } catch (error) {
    reply({ id, problem: error instanceof Error ? error.message : String(error) });
  } finally {
    running.delete(id);
  }
});
