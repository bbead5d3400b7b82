import { useEffect, useState } from "preact/hooks";

const EVENT = "referent-unkept";
let hasFailed = false;

/** The browser would not keep something of the user's, so it now asks before the page is left. */
export function unkept(): void {
  if (!hasFailed) addEventListener("beforeunload", (event) => event.preventDefault());
  hasFailed = true;
  dispatchEvent(new Event(EVENT));
}

export function useUnkept(): boolean {
  const [, redraw] = useState(hasFailed);
  useEffect(() => {
    const hear = (): void => redraw(true);
    addEventListener(EVENT, hear);
    return () => removeEventListener(EVENT, hear);
  }, []);
  return hasFailed;
}
