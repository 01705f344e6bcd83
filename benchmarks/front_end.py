"""FCN, ResNet and InceptionTime under recipes 1 and 2: mean test accuracy, and CPU seconds.

    python benchmarks/front_end.py FOLDER/field/*.npz --steps 250 [--store FOLDER]
    python benchmarks/front_end.py FOLDER/uea/*.npz --changed

Trials that the knowledge base already holds are not run again.
"""

import argparse

import pandas as pd

from dl_mtscr import load_dataset
from dl_mtscr.candidates.preparation import fit_preparation
from dl_mtscr.candidates.recipe import DEFAULT, Recipe
from dl_mtscr.landmarks import full_trials
from dl_mtscr.trials.knowledge import KnowledgeBase
from dl_mtscr.trials.runner import Runner


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", nargs="+")
    parser.add_argument("--steps", type=int, default=0, help="leave out shorter datasets")
    parser.add_argument("--changed", action="store_true", help="only datasets that get band powers")
    parser.add_argument("--store")
    arguments, knowledge, rows = parser.parse_args(), KnowledgeBase.shipped(), []
    with Runner(arguments.store, device="cpu", progress=False) as runner:
        for data in map(load_dataset, arguments.data):
            banded = fit_preparation(data, "steps", DEFAULT).fast is not None
            if data.X.shape[2] < arguments.steps or (arguments.changed and not banded):
                continue
            entry = next((entry for entry in knowledge if data.identity in entry.identities), None)
            for version in 1, 2:
                for trial in full_trials(["FCN", "ResNet", "InceptionTime"], Recipe(version=version)):
                    held = [r for r in (entry.find([trial]) if entry else []) if r.key == trial.key(data)]
                    (record,) = held or runner.run(data, [trial])
                    rows.append((data.name, banded, version, 100 * record.score("accuracy"), record.cost))
    table = pd.DataFrame(rows, columns=["dataset", "banded", "recipe", "accuracy", "seconds"])
    means = table.pivot_table(["accuracy", "seconds"], ["banded", "dataset"], "recipe")
    print(means.round(1).to_string(), means.mean().round(2).to_string(), sep="\n\n")


if __name__ == "__main__":
    main()
