import { tinyEncoder, tinySettings } from "../encoder/tiny.fixture.ts";
import { CLOZE, prepare, tinyReader } from "../examples.fixture.ts";
import { parseConfig } from "../registry.ts";

const config = tinyReader();
const { backend, set, store } = await prepare(config, CLOZE);
const tensors = new Map(
  store.all.map(({ name, tensor }) => [name, { ...tensor, values: backend.read(tensor) }]),
);

/** An untrained reader, as a model folder would hold it. */
export const partner = { name: "tiny", config, vocabularies: set.vocabularies, tensors };

export const tinyJointReader = (encoder = {}) =>
  parseConfig({
    task: "joint-reader",
    reader: "tiny",
    annotator: "test@1",
    encoder: tinySettings({ frozenLayers: 2, ...encoder }),
  });

export const cases = [
  ["joint reader", tinyJointReader(), CLOZE, { encoder: { ...tinyEncoder(), cache: new Map() }, partner }],
];
