export type { Book } from "./book.ts";
export { offlinePage } from "./offline-page.ts";
export { type PageServer, servePage } from "./server.ts";
export { type Served, serveNear } from "./usual-port.ts";
