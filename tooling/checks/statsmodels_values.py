"""Writes the reference values that the tests of @referent/stats are held to.

    python tooling/checks/statsmodels_values.py > packages/stats/src/fixtures/statsmodels.json
"""

import json
import math
import random

import scipy
import statsmodels
from scipy.stats import binom
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

LARGEST = 100_000
rng = random.Random(1)


def counts():
    """Round numbers, then pairs from 0 to 36 standard deviations apart: p from 1 to about 1e-280."""
    edges = [0, 1, 2, 5, 15, 16, 17, 100, 400, 1000, LARGEST]
    pairs = {(b, c) for b in edges for c in edges if b >= c and b > 0}
    for b in [30, 300, 3000, 30_000, LARGEST] + [round(LARGEST ** rng.random()) for _ in range(20)]:
        for z in [0, 0.01, 0.5, 2, 2.99, 3.01, 6, 15, 36]:
            pairs.add((b, max(0, b - math.ceil(z * math.sqrt(2 * b)))))
    return sorted(pairs)


def mcnemar_row(b, c):
    table = [[0, b], [c, 0]]
    # statsmodels has no mid-p test. It is the mean of two tails of the distribution that statsmodels uses.
    mid_p = min(1, binom.cdf(min(b, c), b + c, 0.5) + binom.cdf(min(b, c) - 1, b + c, 0.5))
    return [b, c, mcnemar(table, exact=True).pvalue, mid_p, mcnemar(table, exact=False).pvalue]


def wilson_rows():
    for correct, examples in [(0, 1), (1, 1), (0, 79), (37, 79), (1290, 2000), (2532, 4869), (1, LARGEST)]:
        for confidence in [0.5, 0.95, 0.9999]:
            yield [correct, examples, confidence, *proportion_confint(correct, examples, 1 - confidence, "wilson")]


def holm_rows():
    for family in [[0.03], [0.04, 0.01, 0.04, 0.03], [0.6, 0, 1, 0.3], [rng.random() ** 6 for _ in range(8)]]:
        yield [family, multipletests(family, method="holm")[1].tolist()]


def section(name, rows):
    return f'"{name}": [\n' + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]"


print(f'{{\n"source": "statsmodels {statsmodels.__version__}, SciPy {scipy.__version__}",')
print(section("mcnemar", (mcnemar_row(b, c) for b, c in counts())) + ",")
print(section("wilson", wilson_rows()) + ",")
print(section("holm", holm_rows()) + "\n}")
