import { join } from "node:path";

export interface ReportOptions {
  /** Experiment, search or run folders, or folders above them, and other systems' predictions. */
  paths: readonly string[];
  /** A folder. An earlier report in it is replaced, unless it has been edited. */
  out: string;
  title?: string;
  /** The most disagreements to show for each experiment. They quote the corpus, so by default only the built-in sample shows any. */
  examples?: number;
}

export interface WrittenReport {
  html: string;
  /** Every file written, the page included. */
  files: string[];
  sections: { title: string; headline: string; warning?: string }[];
}

/** Writes one self-contained page, and its tables as Markdown, LaTeX and CSV. */
export async function writeReport(options: ReportOptions): Promise<WrittenReport> {
  const { paths, out, title = "Referent report", examples } = options;
  // The plotting library is slow to load, and the rest of the package has no use for it.
  const { buildReport } = await import("./build.ts");
  const { HTML_FILE, writeFiles } = await import("./write.ts");
  const report = await buildReport(paths, title, examples);
  return {
    html: join(out, HTML_FILE),
    files: await writeFiles(report, out),
    sections: report.sections.map(({ title, headline, warning }) => ({ title, headline, warning })),
  };
}
