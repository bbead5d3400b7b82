import { CLOZE, tinyReader } from "../examples.fixture.ts";

const losses = ["none", "repeat", "order"];

export const cases = [
  ...losses.map((entityLoss) => [`AttSum, ${entityLoss}`, tinyReader({ entityLoss, features: {} }), CLOZE]),
  ...losses.map((entityLoss) => [
    `AttSum-Feat, ${entityLoss}`,
    tinyReader({ entityLoss, dropout: 0.1 }),
    CLOZE,
  ]),
  ["the rescoring reader", tinyReader({ rescoring: 3, nameVectors: true, dropout: 0.1 }), CLOZE],
];
