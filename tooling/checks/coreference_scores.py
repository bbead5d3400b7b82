"""Scores the two CoNLL-U files of `referent evaluate --conllu --conllu-key` with other people's code.

udapi reads them, and scorch scores them. Usage: python coreference_scores.py KEY RESPONSE
"""

import sys

import udapi
from scorch import scores


def chains(path, least):
    """Entities of `least` mentions or more. No two documents share a mention, so all are scored as one."""
    entities = udapi.Document(path).coref_entities
    spans = [{(m.words[0].address(), m.words[-1].address()) for m in entity.mentions} for entity in entities]
    return [chain for chain in spans if len(chain) >= least]


for name, least in [("without singletons", 2), ("with singletons", 1)]:
    key, response = (chains(path, least) for path in sys.argv[1:3])
    f1 = [100 * measure(key, response)[2] for measure in (scores.muc, scores.b_cubed, scores.ceaf_e)]
    print(f"{name}: MUC {f1[0]:.2f}, B3 {f1[1]:.2f}, CEAF-e {f1[2]:.2f}, CoNLL {sum(f1) / 3:.2f}")
