import { PRETRAINED, type PretrainedName } from "@referent/pretrained";

export const PRETRAINED_NAMES = Object.keys(PRETRAINED) as PretrainedName[];

/** Whether a pretrained name is of the base tier, whose models need a transformer. */
export const isBaseModel = (name: string): boolean => name.endsWith("-base");

/** Where a pretrained model's files are, if `source` names one. */
export function pretrainedFiles(source: string): Record<string, URL> | undefined {
  return Object.hasOwn(PRETRAINED, source) ? PRETRAINED[source as PretrainedName] : undefined;
}
