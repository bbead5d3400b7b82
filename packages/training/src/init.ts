import { createHash } from "node:crypto";
import { UsageError } from "@referent/common";
import type { Parameter } from "@referent/engine";
import type { PretrainedEncoder, StoredModel } from "@referent/models";
import type { Fingerprinted } from "./run-record.ts";

const MOST_NAMED = 8;

export function fingerprintOf({ name, vocabularies, tensors }: StoredModel): Fingerprinted {
  const hash = createHash("sha256").update(JSON.stringify(vocabularies));
  for (const [part, { values }] of tensors) hash.update(part).update(values);
  return { path: name, sha256: hash.digest("hex") };
}

/** Adapters and heads that were trained on one encoder are noise to another. */
export function refuseOtherEncoder({ name, config }: StoredModel, encoder: PretrainedEncoder): void {
  if (!config.encoder?.sha256 || config.encoder.sha256 === encoder.sha256) return;
  throw new UsageError({
    code: "INIT_INVALID",
    file: name,
    cause: `this model was trained on ${config.encoder.name}, whose weights are not those of ${encoder.name}`,
    remedy: "Name the same encoder, or leave out --init.",
  });
}

/** Says which weights the model to start from lacks, and refuses one that lacks them all. */
export function describeMissingWeights(
  init: StoredModel,
  parameters: readonly Parameter[],
): string | undefined {
  const missing = parameters.map(({ name }) => name).filter((name) => !init.tensors.has(name));
  if (missing.length === 0) return undefined;
  if (missing.length === parameters.length) {
    throw new UsageError({
      code: "INIT_INVALID",
      file: init.name,
      cause: "none of this model's weights has a place in the network that the config describes",
      remedy: "Leave out --init, or train with that model's config, which `referent presets MODEL` prints.",
    });
  }
  const groups = new Set(
    missing.map((name) => `${name.split(".", 2).join(".")}${name.split(".").length > 2 ? ".*" : ""}`),
  );
  const names = missing.length > MOST_NAMED ? [...groups] : missing;
  return `${init.name} lacks these weights, which start as they would without --init: ${names.join(", ")}.`;
}
