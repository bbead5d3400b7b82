import { join } from "node:path";
import { type Experiment, readExperiment } from "./experiment.ts";
import { findFolders } from "./find.ts";
import { type Report, type Section, slug } from "./model.ts";
import { addOutside } from "./outside.ts";
import { readPlainRuns } from "./plain-runs.ts";
import { experimentSection } from "./sections/experiment.ts";
import { searchSection } from "./sections/search.ts";
import { readStored } from "./stored/read.ts";
import { STUDY_FILE, studySchema } from "./stored/study.ts";

function withIds(sections: Section[]): Report["sections"] {
  const taken = new Set<string>();
  return sections.map((section) => {
    const stem = slug(section.title);
    let id = stem;
    for (let copy = 2; taken.has(id); copy++) id = `${stem}-${copy}`;
    taken.add(id);
    return { ...section, id };
  });
}

export async function buildReport(
  paths: readonly string[],
  title: string,
  examples?: number,
): Promise<Report> {
  const { experiments: folders, searches, runs, outside } = await findFolders(paths);
  const experiments: Experiment[] = [];
  for (const folder of folders) experiments.push(await readExperiment(folder));
  experiments.push(...(await readPlainRuns(runs)));
  await addOutside(experiments, outside);
  const sections: Section[] = [];
  for (const experiment of experiments) sections.push(await experimentSection(experiment, examples));
  for (const folder of searches) {
    sections.push(searchSection(await readStored(join(folder, STUDY_FILE), studySchema)));
  }
  return { title, sections: withIds(sections) };
}
