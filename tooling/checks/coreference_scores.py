"""Scores the two CoNLL-U files of `referent evaluate --conllu --conllu-key` with other people's code.

udapi reads them, SciPy pairs their mentions, and scorch scores them.
Usage: python coreference_scores.py KEY RESPONSE
"""

import sys

import udapi
from scipy.optimize import linear_sum_assignment
from scorch import scores


def chains(path, least):
    """Entities of `least` mentions or more. No two documents share a mention, so all are scored as one."""
    entities = udapi.Document(path).coref_entities
    found = [[(m.head.address(), frozenset(w.address() for w in m.words)) for m in e.mentions] for e in entities]
    return [chain for chain in found if len(chain) >= least]


def by_span(key, response):
    return ([{words for _, words in chain} for chain in side] for side in (key, response))


def by_head(key, response):
    """Gives each mention of the response the name of its partner in the key."""
    right, found = ({mention for chain in side for mention in chain} for side in (key, response))
    left = {}
    for mention in sorted(right ^ found, key=lambda mention: sorted(mention[1])):
        left.setdefault(mention[0], ([], []))[mention in found].append(mention)
    partners = {}
    for keys, rivals in filter(all, left.values()):
        shares = [[len(k[1] & r[1]) / len(k[1]) for r in rivals] for k in keys]
        partners.update((rivals[r], keys[k]) for k, r in zip(*linear_sum_assignment(shares, maximize=True)))
    return [set(chain) for chain in key], [{partners.get(m, m) for m in chain} for chain in response]


for name, least, match in [("without singletons", 2, by_span), ("with singletons", 1, by_span), ("by head", 2, by_head)]:
    key, response = match(*(chains(path, least) for path in sys.argv[1:3]))
    f1 = [100 * measure(key, response)[2] for measure in (scores.muc, scores.b_cubed, scores.ceaf_e)]
    print(f"{name}: MUC {f1[0]:.2f}, B3 {f1[1]:.2f}, CEAF-e {f1[2]:.2f}, CoNLL {sum(f1) / 3:.2f}")
