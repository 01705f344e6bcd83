"""How `fit` averages, replayed on the knowledge base's probabilities: accuracy, calibration and coverage.

    python benchmarks/ensemble.py FOLDER/field [--families reserved|all] [--test-cases 0] [--metric roc_auc]

Nothing is trained. The folder only names the datasets that are reported apart from the others. The reserved families
are left out unless `--families` asks for them. Each dataset is ranked without its own family. A design is shown for
the datasets on which all of its trials were measured, beside the pair there.
"""

import math
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from dl_mtscr.estimator.blend import Blend, choose_blend, cross_fit
from dl_mtscr.estimator.ensemble import NETWORKS_WEIGHT, PAIR, extra_networks, opening_probes
from dl_mtscr.estimator.estimate import estimate
from dl_mtscr.policies.adaptive import rank
from dl_mtscr.policies.forecast import fit_forecast
from dl_mtscr.policies.ranking import Request
from dl_mtscr.trials.knowledge import Entry, KnowledgeBase
from dl_mtscr.trials.scores import measure
from dl_mtscr.trials.trial import Trial

ADDED = "ROCKET", "SpectrumRidge", "FCN", "InceptionTime"


def calibration_error(probabilities: np.ndarray, truth: np.ndarray) -> float:
    "The mean gap between confidence and accuracy, in ten bins."
    confidence, right = probabilities.max(1), probabilities.argmax(1) == truth
    return np.abs(np.bincount((10 * confidence).astype(int), confidence - right)).sum() / len(truth)


def replay(entry: Entry, knowledge: KnowledgeBase, metric: str) -> dict[str, float]:
    request, shares = Request(entry.profile, metric), np.divide(entry.class_counts, sum(entry.class_counts))
    probes = opening_probes(request, thorough=False)
    evidence = dict(zip(probes, entry.replay(probes)))
    held = {trial.classifier: entry.predictions(record) for trial, record in evidence.items()}
    full = (record for record in entry.find(map(Trial, request.classifiers)) if "log_loss" in record.scores)
    tested = {record.classifier: said for record in full if (said := entry.predictions(record))}
    truth, said = tested[PAIR[0]].truth, {name: each.probabilities for name, each in tested.items()}

    def score(*names: str, networks: Sequence[str] = ()) -> float:
        known, light = (
            {*names, *networks} <= said.keys(),
            {n: NETWORKS_WEIGHT / len(networks) for n in networks},
        )
        return (
            measure(truth, Blend(dict.fromkeys(names, 1.0) | light, shares)(said), metric, shares)
            if known
            else np.nan
        )

    ranking = rank(request, fit_forecast(knowledge.without([entry.family]), metric), evidence)
    networks = {
        e: extra_networks(request, ranking, e, dict.fromkeys(ranking.order, 0), math.inf) for e in (2, 4)
    }
    blend = choose_blend(first := dict.fromkeys(PAIR, 1.0), held, shares, metric)
    found = estimate(cross_fit(first, held, shares, metric), metric, shares, "", validation=True)
    test = measure(truth, blend(said), metric, shares)
    return {
        "the pair": score(*PAIR),
        "fit": test,
        **{name: score(name) for name in PAIR},
        "the first three ranked": score(*ranking.order[:3]),
        **{f"the pair + {name}": score(*PAIR, name) for name in ADDED},
        **{f"the pair + half of {name}": score(*PAIR, networks=[name]) for name in ADDED[2:]},
        **{
            f"the pair + the networks of effort {e}": score(*PAIR, networks=names)
            for e, names in networks.items()
        },
        "validation changes the members": blend.members != PAIR,
        "validation score": found.score,
        "the interval holds the test score": found.low <= test <= found.high,
        "its width": found.high - found.low,
        "calibration error of the plain average": calibration_error(
            Blend(blend.weights, shares)(said), truth
        ),
        "calibration error of fit": calibration_error(blend(said), truth),
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--families", choices=["open", "reserved", "all"], default="open")
    parser.add_argument("--test-cases", type=int, default=150, help="the fewest with which a dataset counts")
    parser.add_argument("--metric", default="accuracy")
    parser.add_argument("--knowledge-base")
    options = parser.parse_args()
    knowledge = (
        KnowledgeBase.load(options.knowledge_base) if options.knowledge_base else KnowledgeBase.shipped()
    )
    hidden = {entry.family for entry in knowledge if entry.role == "reserved"}
    knowledge = knowledge.without(hidden) if options.families == "open" else knowledge
    needed = [Trial(name) for name in (*PAIR, "SpectrumRidge")]
    entries = [e for e in knowledge.having(needed) if e.test_cases >= options.test_cases]
    entries = [e for e in entries if e.family in hidden or options.families != "reserved"]
    table = pd.DataFrame({e.name: replay(e, knowledge, options.metric) for e in entries}, dtype=float).T
    named = table.index.isin([path.stem for path in options.folder.glob("*.npz")])
    for title, part in {options.folder.name: table[named], "Others": table[~named]}.items():
        designs = part.loc[:, :"the pair + the networks of effort 4"]
        gain = designs.sub(part["the pair"], axis=0)
        summary = {
            "datasets": part.count(),
            "mean": 100 * part.mean(),
            "over the pair": 100 * gain.mean(),
            "error": 100 * gain.sem(),
        }
        print(f"{title}\n{pd.DataFrame(summary).loc[part.columns].round(2).to_string(na_rep='')}\n")


if __name__ == "__main__":
    main()
