// All that can be taken away, and the cast file that can be brought in.
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Corrections } from "referent";
import { fromCastFile } from "../log/correction.ts";
import type { Desk } from "../work/desk.ts";
import { explain } from "../work/explain.ts";
import type { FileKind } from "../work/files.ts";
import { troubleIn } from "../work/use-answers.ts";
import { Taking } from "./taking.tsx";
import type { View } from "./view.ts";

export interface Saving {
  /** Absent until the whole text has been read. */
  desk?: Desk;
  readCast(file: File): Promise<Corrections>;
  /** Whether sentences can be parsed here. */
  canStudy?: boolean;
  isEdited?: boolean;
}

const Item = ({
  label,
  about,
  children,
}: {
  label: string;
  about: string;
  children: ComponentChildren;
}): JSX.Element => (
  <li>
    <span>
      {label}
      <span class="note">{about}</span>
    </span>
    {children}
  </li>
);

const Group = ({ title, children }: { title: string; children: ComponentChildren }): JSX.Element => (
  <section class="group" aria-label={title}>
    <h3>{title}</h3>
    <ul class="exports">{children}</ul>
  </section>
);

const COPYABLE: FileKind[] = ["script", "sheet", "cast", "csv", "json"];

export function Save({ view, desk, readCast, canStudy, isEdited }: Saving & { view: View }): JSX.Element {
  const { name, text, log, known } = view;
  const chooser = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  const isReady = desk !== undefined && known.isWhole;
  const file = (kind: FileKind, label: string, about: string): JSX.Element => (
    <Item label={label} about={about}>
      <Taking
        {...{ label, name, isReady }}
        canCopy={COPYABLE.includes(kind)}
        make={(onProgress) => (desk as Desk).file(log, { kind, name }, { onProgress })}
      />
    </Item>
  );
  async function load({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [chosen] = input.files ?? [];
    input.value = "";
    if (!chosen) return;
    try {
      view.add(fromCastFile(await readCast(chosen), `Loaded ${chosen.name}.`, text, known.analysis.quotes));
      setProblem("");
    } catch (error) {
      setProblem(`${chosen.name} could not be loaded. ${explain(troubleIn(error))}`);
    }
  }
  return (
    <>
      <p class="note">
        {isReady ? "Each has your corrections." : "These are ready once the whole text has been read."}
      </p>
      <Group title="Your corrections">
        {file(
          "cast",
          "Cast file",
          `For --cast on the command line${isEdited ? ", with the text as you have edited it" : ""}, or another browser`,
        )}
        <Item label="Load a cast file" about="It is added to your corrections, and can be undone">
          <button
            type="button"
            disabled={!isReady}
            aria-label="Load a cast file"
            onClick={() => chooser.current?.click()}
          >
            Load…
          </button>
          <input id="cast-file" ref={chooser} type="file" hidden accept=".yaml,.yml,.json" onChange={load} />
        </Item>
      </Group>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Group title="For an audiobook">
        {file("script", "Script", "One text, with who says each line")}
        {file("html", "Pages to print", "A zip of coloured chapters, with the doubtful lines marked")}
        {file("ssml", "SSML for a speech engine", "A zip of chapters, with the voices and pauses")}
        {file("txt", "Chapters as text", "A zip, with a line for each speech")}
        {file("jsonl", "Chapters as JSON Lines", "A zip, with a record for each speech")}
        {file("sheet", "Cast sheet", "A table of parts, voices and sample lines")}
      </Group>
      <Group title="For study">
        {canStudy &&
          file("study", "Characters and networks", "A zip of what each does and has, and of GEXF for Gephi")}
        {file("csv", "Every answer, as CSV", "A row for each mention, quote and “this”")}
        {file("json", "Every answer, as JSON", "With the text that its offsets count in")}
      </Group>
      <Group title="The text">
        <Item label="Text with names for pronouns" about="See its edits first, and turn any off">
          <button type="button" onClick={() => view.open("Rewritten")}>
            Look through it
          </button>
        </Item>
        <Item label="The text itself" about="As it stands here">
          <Taking
            label="The text itself"
            name={name}
            isReady
            make={async () => ({ ending: "txt", type: "text/plain", content: text })}
          />
        </Item>
      </Group>
    </>
  );
}
