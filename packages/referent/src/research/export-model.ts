import { refuseOccupied, writeFolder } from "@referent/common/node";
import { referenceBackend } from "@referent/engine";
import { buildModel, encodeModel, type TaskName } from "@referent/models";
import { withEncoder } from "../node/open-encoder.ts";
import { readModel } from "../node/read-model.ts";
import { DOCUMENTS_FILE, encodeTrainingDocuments, readTrainingDocuments } from "./training-documents.ts";

export interface ExportOptions {
  /** A run folder, a model folder or a pretrained name. */
  model: string;
  /** A new or empty folder. */
  out: string;
  /** Store the weights in 8 bits, at about a quarter of the size. */
  quantise?: boolean;
}

export interface Exported {
  out: string;
  task: TaskName;
  quantised: boolean;
  bytes: number;
}

/** Writes a model folder to ship: no checkpoints or logs, and checksums that every load verifies. */
export async function exportModel({ model, out, quantise = false }: ExportOptions): Promise<Exported> {
  refuseOccupied(out);
  const stored = await readModel(model);
  // Checksums would otherwise vouch for weights that do not fit their config.
  buildModel(referenceBackend(), await withEncoder(stored));
  const files = new Map<string, Uint8Array>(await encodeModel(stored, { quantise }));
  const trainedOn = await readTrainingDocuments(model);
  if (trainedOn.length > 0) files.set(DOCUMENTS_FILE, Buffer.from(encodeTrainingDocuments(trainedOn)));
  await writeFolder(out, files);
  const bytes = [...files.values()].reduce((total, { length }) => total + length, 0);
  return { out, task: stored.config.task, quantised: quantise, bytes };
}
