import { messageOf, ReferentError } from "@referent/common";
import { decodeModel, type StoredModel } from "@referent/models";
import { PRETRAINED_NAMES, pretrainedFiles } from "./pretrained.ts";

const REMEDIES = {
  own: `Give the URL of a folder from \`referent export\`, or one of ${PRETRAINED_NAMES.join(", ")}.`,
  pretrained:
    'Bundle with Vite, as esbuild does not copy the models, and deploy every file that it wrote. Before version 8, Vite\'s development server needs optimizeDeps.exclude: ["referent"].',
};

async function fetchBytes(locate: () => URL, file: string, remedy: string): Promise<Uint8Array> {
  try {
    const response = await fetch(locate());
    if (!response.ok) throw new Error(`status ${response.status}`);
    // Servers of single-page apps answer every unknown address with their page.
    if (response.headers.get("content-type")?.startsWith("text/html"))
      throw new Error("a web page came instead");
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw new ReferentError({
      code: "MODEL_NOT_FOUND",
      file,
      cause: `could not fetch this (${messageOf(error)})`,
      remedy,
    });
  }
}

/** Fetches a pretrained model, or the folder at a URL, which may be relative to the page or worker. */
export function fetchModel(source: string): Promise<StoredModel> {
  const locate = (file: string): URL => {
    const known = pretrainedFiles(source)?.[file];
    if (known) return known;
    const url = new URL(source, globalThis.location?.href);
    url.pathname = `${url.pathname.replace(/\/$/, "")}/${file}`;
    return url;
  };
  const name = source.replace(/\/$/, "");
  const remedy = REMEDIES[pretrainedFiles(source) ? "pretrained" : "own"];
  return decodeModel(name, (file) => fetchBytes(() => locate(file), `${name}/${file}`, remedy));
}
