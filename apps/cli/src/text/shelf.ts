// Results that go into a folder: one book's directly, and several books' each apart, under tables of them all.
import { basename, join } from "node:path";
import { refuseExisting, refuseOccupied, writeAtomic } from "@referent/common/node";
import { type Table, tableToCsv } from "@referent/views/csv";
import { bookNamer, shelfPage } from "@referent/views/files";
import type { TextResult } from "referent";
import { notice } from "../command.ts";
import type { Preparation } from "./answer-files.ts";

interface Book<Result> {
  /** Where a book is written as one file, and not as a folder. */
  extension?: string;
  write(path: string, result: Result, file: string, read: () => Promise<TextResult>): Promise<unknown>;
  /** By the names of their files. */
  tables?(result: Result): Map<string, Table>;
  /** Where the page is of a book that was written under this name. */
  page?(name: string): string;
  summary(result: Result): string;
}

/** The folder must be new or empty. Each book is written as soon as it has been read. */
export function shelfIn<Result>(
  out: string,
  several: boolean,
  book: Book<Result>,
): Required<Pick<Preparation<Result>, "save" | "finish">> {
  if (book.extension && !several) refuseExisting(out);
  else refuseOccupied(out);
  const nameOf = bookNamer();
  const tables = new Map<string, string[]>();
  const pages: Parameters<typeof shelfPage>[0] = [];
  let written = 0;
  return {
    async save(result, read, file): Promise<undefined> {
      const name = several ? nameOf(basename(file)) + (book.extension ?? "") : "";
      await book.write(join(out, name), result, file, read);
      written++;
      if (!several) return;
      for (const [table, content] of book.tables?.(result) ?? []) {
        const { header, rows } = tableToCsv(content, file);
        if (!tables.has(table)) tables.set(table, [header]);
        tables.get(table)?.push(rows);
      }
      if (book.page) pages.push({ name: file, page: book.page(name), summary: book.summary(result) });
    },
    async finish() {
      for (const [name, pieces] of tables) await writeAtomic(join(out, name), pieces);
      if (pages.length > 0) await writeAtomic(join(out, "index.html"), shelfPage(pages));
      if (written > 0) notice(`Wrote ${out}`);
    },
  };
}
