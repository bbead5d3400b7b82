import { seeded } from "@referent/common";
import { DOCUMENT_FORMAT_VERSION, type DocumentExample } from "../documents/example.ts";
import { writeFiction } from "./fiction.ts";
import { writeNews } from "./news.ts";
import { Scene } from "./scene.ts";

/** Short scenes of modern fiction and news, from model-written templates. The corpora have only old novels. */
export async function* generateDialogues(count: number, seed: number): AsyncGenerator<DocumentExample> {
  for (let i = 0; i < count; i++) {
    const scene = new Scene(seeded(seed, "dialogue", i));
    (i % 4 === 1 ? writeNews : writeFiction)(scene);
    const { text, characters, quotations } = scene;
    const id = `dialogue-${seed}-${i + 1}`;
    yield { formatVersion: DOCUMENT_FORMAT_VERSION, kind: "document", id, text, characters, quotations };
  }
}
