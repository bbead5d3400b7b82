import { buildDocument } from "./build-document.ts";
import type { Document } from "./document.ts";
import type { LayoutOptions } from "./formats/layout.ts";
import { readLayout } from "./formats/read-layout.ts";
import { finish } from "./steps.ts";

/** The Document of a text, or of a file's bytes. A PDF needs `openLayout` and `buildDocument`. */
export function readDocument(input: string | Uint8Array, options?: LayoutOptions): Document {
  return finish(buildDocument(readLayout(input, options)));
}
