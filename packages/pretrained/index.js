// Each address is written out in full, so that bundlers find the file.
export const PRETRAINED = {
  "reader-lambada": {
    "model.json": new URL("./models/reader-lambada/model.json", import.meta.url),
    "vocabulary.json": new URL("./models/reader-lambada/vocabulary.json", import.meta.url),
    "model.safetensors": new URL("./models/reader-lambada/model.safetensors", import.meta.url),
  },
  "reader-cbt": {
    "model.json": new URL("./models/reader-cbt/model.json", import.meta.url),
    "vocabulary.json": new URL("./models/reader-cbt/vocabulary.json", import.meta.url),
    "model.safetensors": new URL("./models/reader-cbt/model.safetensors", import.meta.url),
  },
  "reader-blanks": {
    "model.json": new URL("./models/reader-blanks/model.json", import.meta.url),
    "vocabulary.json": new URL("./models/reader-blanks/vocabulary.json", import.meta.url),
    "model.safetensors": new URL("./models/reader-blanks/model.safetensors", import.meta.url),
  },
  coref: {
    "model.json": new URL("./models/coref/model.json", import.meta.url),
    "vocabulary.json": new URL("./models/coref/vocabulary.json", import.meta.url),
    "model.safetensors": new URL("./models/coref/model.safetensors", import.meta.url),
  },
  "reader-lambada-base": {
    "model.json": new URL("./models/reader-lambada-base/model.json", import.meta.url),
    "vocabulary.json": new URL("./models/reader-lambada-base/vocabulary.json", import.meta.url),
    "model.safetensors": new URL("./models/reader-lambada-base/model.safetensors", import.meta.url),
  },
  "reader-cbt-base": {
    "model.json": new URL("./models/reader-cbt-base/model.json", import.meta.url),
    "vocabulary.json": new URL("./models/reader-cbt-base/vocabulary.json", import.meta.url),
    "model.safetensors": new URL("./models/reader-cbt-base/model.safetensors", import.meta.url),
  },
  "coref-base": {
    "model.json": new URL("./models/coref-base/model.json", import.meta.url),
    "vocabulary.json": new URL("./models/coref-base/vocabulary.json", import.meta.url),
    "model.safetensors": new URL("./models/coref-base/model.safetensors", import.meta.url),
  },
  ranker: {
    "model.json": new URL("./models/ranker/model.json", import.meta.url),
    "vocabulary.json": new URL("./models/ranker/vocabulary.json", import.meta.url),
    "model.safetensors": new URL("./models/ranker/model.safetensors", import.meta.url),
  },
  tagger: {
    "model.json": new URL("./models/tagger/model.json", import.meta.url),
    "vocabulary.json": new URL("./models/tagger/vocabulary.json", import.meta.url),
    "model.safetensors": new URL("./models/tagger/model.safetensors", import.meta.url),
  },
  detector: {
    "model.json": new URL("./models/detector/model.json", import.meta.url),
    "vocabulary.json": new URL("./models/detector/vocabulary.json", import.meta.url),
    "model.safetensors": new URL("./models/detector/model.safetensors", import.meta.url),
  },
  speakers: {
    "model.json": new URL("./models/speakers/model.json", import.meta.url),
    "vocabulary.json": new URL("./models/speakers/vocabulary.json", import.meta.url),
    "model.safetensors": new URL("./models/speakers/model.safetensors", import.meta.url),
  },
  cast: {
    "model.json": new URL("./models/cast/model.json", import.meta.url),
    "vocabulary.json": new URL("./models/cast/vocabulary.json", import.meta.url),
    "model.safetensors": new URL("./models/cast/model.safetensors", import.meta.url),
  },
  rewriter: {
    "model.json": new URL("./models/rewriter/model.json", import.meta.url),
    "vocabulary.json": new URL("./models/rewriter/vocabulary.json", import.meta.url),
    "model.safetensors": new URL("./models/rewriter/model.safetensors", import.meta.url),
  },
  "speakers-base": {
    "model.json": new URL("./models/speakers-base/model.json", import.meta.url),
    "vocabulary.json": new URL("./models/speakers-base/vocabulary.json", import.meta.url),
    "model.safetensors": new URL("./models/speakers-base/model.safetensors", import.meta.url),
  },
  parser: {
    "model.json": new URL("./models/parser/model.json", import.meta.url),
    "vocabulary.json": new URL("./models/parser/vocabulary.json", import.meta.url),
    "model.safetensors": new URL("./models/parser/model.safetensors", import.meta.url),
  },
};
