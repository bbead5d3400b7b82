import { buildDocument } from "./build-document.ts";
import type { Document } from "./document.ts";
import { layoutOf } from "./formats/layout-of.ts";
import { readPlainText } from "./formats/plain-text.ts";
import { finish } from "./steps.ts";

/**
 * The Document of plain text that is known to be prose, such as a name or a corpus's document. No turns are looked
 * for. Code that a page loads calls this, since `readDocument` brings every reader into its bundle.
 */
export function readProse(text: string): Document {
  return finish(buildDocument(finish(layoutOf(finish(readPlainText(text)), { turns: false }))));
}
