// The texts that this browser keeps: adding one, finding one again, and bringing those of version 1 up to date.
import CRC32 from "crc-32";
import { newId } from "../log/correction.ts";
import { SAMPLE } from "../sample.ts";
import { ask } from "../work/ask.ts";
import { following } from "./edit.ts";
import { deleteNotes, listNotes, type Notes, readNotes, writeNotes } from "./notes.ts";
import { alignParagraphs } from "./restructure.ts";
import { type Content, deleteSource, loadSource, type Source, saveSource } from "./sources.ts";

/** These two are never changed. Editing either makes a text of the user's own. */
export const [SAMPLE_ID, NEW_ID] = ["sample", "new"];
const BUILT_IN = new Map([
  [SAMPLE_ID, { name: "Sample text, model-written", text: SAMPLE }],
  [NEW_ID, { name: "New text", text: "" }],
]);

export const isBuiltIn = (id: string): boolean => BUILT_IN.has(id);

export const plain = (text: string): Content => ({ format: "text", text, chapters: [] });

/** A text without a file goes by its first words. */
export const nameOf = (text: string): string =>
  `${text.trim().slice(0, 200).split(/\s+/).slice(0, 6).join(" ").slice(0, 60)}…`;

const fingerprintOf = ({ text }: Content): string => `${text.length} ${CRC32.str(text)}`;

/** It gives the new text's id. */
export async function addText(content: Content, notes: Partial<Notes>): Promise<string> {
  const id = newId();
  await saveSource({ ...content, id, revision: 0 });
  writeNotes(id, { fingerprint: fingerprintOf(content), ...notes, revision: 0 });
  return id;
}

/** Today's reader may make another text of a file than the one that was saved, so the notes are moved to fit. */
async function withStructure({ file, ...old }: Source): Promise<Source> {
  const content = file && (await ask("reopen", { input: file, format: old.format }).catch(() => undefined));
  // The file stays stored, to be tried again.
  if (!content) return { ...old, format: "text" };
  const source = { ...old, ...content };
  if (!(await saveSource(source)) || source.text === old.text) return source;
  const { place } = alignParagraphs(old.text, source.text);
  writeNotes(old.id, (notes) => ({
    ...following(notes, old.text, { start: 0, end: old.text.length, text: source.text }),
    place: notes.place && place(notes.place),
    draft: notes.draft && { ...notes.draft, start: place(notes.draft.start), end: place(notes.draft.end) },
  }));
  return source;
}

export async function findText(id: string): Promise<Source | undefined> {
  const builtIn = BUILT_IN.get(id);
  if (builtIn) {
    writeNotes(id, ({ draft }) => ({
      name: builtIn.name,
      draft: id === NEW_ID ? { start: 0, end: 0, text: draft?.text ?? "", isOpen: true } : draft,
    }));
    return { ...plain(builtIn.text), id, revision: 0 };
  }
  const source = readNotes(id) && (await loadSource(id));
  return source?.file ? withStructure(source) : source;
}

/** The id of the text that this content became when it was opened before. Version 1 kept no fingerprints. */
export async function twinOf(content: Content, name: string): Promise<string | undefined> {
  const fingerprint = fingerprintOf(content);
  for (const notes of listNotes()) {
    const mayBe = notes.fingerprint ? notes.fingerprint === fingerprint : notes.name === name;
    const source = mayBe && !isBuiltIn(notes.id) && (await findText(notes.id));
    if (source && (notes.fingerprint || source.text === content.text)) return notes.id;
  }
  return undefined;
}

export async function deleteText(id: string): Promise<void> {
  deleteNotes(id);
  await deleteSource(id);
}

const isUnwritten = ({ name, draft }: Notes): boolean => name === "New text" && !draft?.text.trim();

/** The latest first, and none in which nothing has been written. */
export const listTexts = (): ReturnType<typeof listNotes> =>
  listNotes().filter((notes) => !isUnwritten(notes));

/** Version 1 kept each empty new text, and kept an edited sample in the sample's place. */
export async function tidyVersion1(): Promise<void> {
  for (const { id } of listNotes().filter((notes) => isUnwritten(notes) && notes.id !== NEW_ID))
    if ((await loadSource(id))?.text.trim() === "") await deleteText(id);
  const [notes, source] = [readNotes(SAMPLE_ID), await loadSource(SAMPLE_ID)];
  if (!notes || !source) return;
  const id = "edited-sample";
  if (!(await saveSource({ ...source, id }))) return;
  writeNotes(id, { ...notes, name: nameOf(source.text) });
  await deleteText(SAMPLE_ID);
}
