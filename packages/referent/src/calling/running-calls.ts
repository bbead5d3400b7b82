// The calls that are under way, so that no weights are freed from under one.
const running = new Set<Promise<unknown>>();

export function asCall<T>(work: () => Promise<T>): Promise<T> {
  const call = work().finally(() => running.delete(call));
  running.add(call);
  return call;
}

/** At once, if no call is under way. Calls that start later are not waited for. */
export function afterRunningCalls(action: () => void): void {
  if (running.size === 0) action();
  else void Promise.allSettled(running).then(action);
}
