"""Optuna's TPE on the functions of objectives.fixture.ts. samplers.js runs this and prints the table.

Reads a request as JSON, and prints each seed's regrets, trial by trial. The request's probes
show that the functions here are the same as there.
"""

import json
import math
import sys
import warnings

import optuna

HARTMANN = [
    (1.0, [10, 3, 17, 3.5, 1.7, 8], [1312, 1696, 5569, 124, 8283, 5886]),
    (1.2, [0.05, 10, 17, 0.1, 8, 14], [2329, 4135, 8307, 3736, 1004, 9991]),
    (3.0, [3, 3.5, 1.7, 10, 17, 8], [2348, 1451, 3522, 2883, 3047, 6650]),
    (3.2, [17, 8, 0.05, 10, 0.1, 14], [4047, 8828, 8732, 5743, 1091, 381]),
]


def branin(x):
    valley = x[1] - 5.1 * x[0] ** 2 / (4 * math.pi**2) + 5 * x[0] / math.pi - 6
    return valley**2 + 10 * (1 - 1 / (8 * math.pi)) * math.cos(x[0]) + 10


def rosenbrock(x):
    return sum(100 * (b - a * a) ** 2 + (1 - a) ** 2 for a, b in zip(x, x[1:]))


def hartmann(x):
    return -sum(
        weight * math.exp(-sum(s * (value - c / 1e4) ** 2 for value, s, c in zip(x, scale, centre)))
        for weight, scale, centre in HARTMANN
    )


request = json.load(sys.stdin)
function = {"Branin": branin, "Rosenbrock-4": rosenbrock, "Hartmann-6": hartmann}[request["name"]]
assert all(math.isclose(function(x), value) for x, value in request["probes"])


def regret(trial):
    x = [trial.suggest_float(f"x{i}", low, high) for i, (low, high) in enumerate(request["bounds"])]
    return function(x) - request["least"]


def search(seed):
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed, **request["options"]))
    study.optimize(regret, n_trials=request["budget"])
    return [trial.value for trial in study.trials]


optuna.logging.set_verbosity(optuna.logging.ERROR)
warnings.simplefilter("ignore", optuna.exceptions.ExperimentalWarning)
print(json.dumps([search(seed) for seed in request["seeds"]]))
