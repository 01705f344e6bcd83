"""Which candidates beyond the paper's 20 earn their place, on the headline datasets that are not reserved.

    python benchmarks/candidates.py FOLDER/*/*.npz [--store FOLDER]

A candidate wins a family if it has the best test accuracy there, and beats the better of ROCKET and MiniRocket
by two standard errors of the paired difference. Its ensemble gain is what it adds to the plain average of
MultiView and QuantileTrees. Trials that the knowledge base already holds are not run again.
"""

import argparse

import numpy as np
import pandas as pd

from dl_mtscr import load_dataset
from dl_mtscr.candidates.catalogue import CATALOGUE, NAMES, Candidate
from dl_mtscr.candidates.network import Network
from dl_mtscr.candidates.representation import Features, Representation
from dl_mtscr.candidates.ridge import Ridge
from dl_mtscr.dataset import Dataset
from dl_mtscr.trials.knowledge import Entry, KnowledgeBase
from dl_mtscr.trials.runner import Runner
from dl_mtscr.trials.scores import Predictions
from dl_mtscr.trials.trial import Trial
from dl_mtscr.validation import HEADLINE_CASES

VIEWS = tuple(
    Features("minirocket", view, 0.25) for view in ("raw", "stretched", "normalised", "differences")
)
COVARIANCES = Features("delayed covariances", "raw"), Features("band covariances", "raw")
OUTSIDERS = (
    Candidate("MiniRocket on four views", "rocket", Representation("raw", VIEWS), Ridge()),
    Candidate("Covariances alone", "spectrum", Representation("raw", COVARIANCES), Ridge(selective=True)),
    Candidate("ConvTran", "token", Representation("channels"), Network("ConvTranPlus.ConvTran", 3e-3)),
)
TRIED = {c.name: c for c in (*CATALOGUE.values(), *OUTSIDERS) if c.name not in NAMES}
PAIR = {"MultiView", "QuantileTrees"}


def predictions(runner: Runner, data: Dataset, entry: Entry, trial: Trial) -> Predictions:
    held = [entry.predictions(record) for record in entry.find([trial])]
    if held and held[0]:
        return held[0]
    (record,) = runner.run(data, [trial])
    return Predictions.from_arrays(**runner.store(data).arrays(record.key))


def judge(said: dict[str, Predictions], best_known: float) -> list[dict]:
    truth = said["ROCKET"].truth
    right = {name: found.probabilities.argmax(1) == truth for name, found in said.items()}
    rival = max(right["ROCKET"], right["MiniRocket"], key=np.mean)
    best = max(best_known, *(hits.mean() for hits in right.values()))

    def ensemble(names: set[str]) -> float:
        return 100 * np.mean(sum(said[name].probabilities for name in names).argmax(1) == truth)

    rows = []
    for name in TRIED:
        lead = right[name].astype(float) - rival
        clear = right[name].mean() > best - 1e-4 and lead.mean() > 2 * lead.std() / len(lead) ** 0.5
        gain = ensemble(PAIR | {name}) - ensemble(PAIR - {name})
        rows.append(
            {"name": name, "accuracy": 100 * right[name].mean(), "wins": clear, "ensemble gain": gain}
        )
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", nargs="+")
    parser.add_argument("--store")
    arguments, rows = parser.parse_args(), []
    left = [e for e in KnowledgeBase.shipped() if e.role != "reserved" and e.test_cases >= HEADLINE_CASES]
    with Runner(arguments.store, device="cpu", progress=False) as runner:
        for data in map(load_dataset, arguments.data):
            if entry := next((entry for entry in left if data.identity in entry.identities), None):
                left.remove(entry)
                trials = map(Trial, [*TRIED.values(), "ROCKET", "MiniRocket"])
                said = {trial.classifier: predictions(runner, data, entry, trial) for trial in trials}
                best = np.nanmax(entry.scores(map(Trial, NAMES)))
                rows += [row | {"family": entry.family} for row in judge(said, best)]
    families = pd.DataFrame(rows).groupby(["name", "family"], sort=False)
    table = families.agg({"accuracy": "mean", "wins": "any", "ensemble gain": "mean"}).groupby(
        "name", sort=False
    )
    print(f"{len(rows) // len(TRIED)} datasets in {table.size().max()} families")
    print(table.agg({"accuracy": "mean", "wins": "sum", "ensemble gain": "mean"}).round(2).to_string())


if __name__ == "__main__":
    main()
