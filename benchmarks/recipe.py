"""Check the default recipe on validation folds: does every classifier learn, and would another rate do better?

    python benchmarks/recipe.py DATA... [--rates 0.3 1 3] [--store FILE]

Test splits are never scored. Each figure is the mean accuracy above that of guessing the commonest class.
"""

import argparse

import pandas as pd

from dl_mtscr import load_dataset
from dl_mtscr.candidates.catalogue import CATALOGUE
from dl_mtscr.candidates.recipe import Recipe
from dl_mtscr.trials.knowledge import Profile
from dl_mtscr.trials.runner import Runner
from dl_mtscr.trials.trial import Trial


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", nargs="+")
    parser.add_argument("--rates", nargs="+", type=float, default=[1], help="multiples of the catalogue's")
    parser.add_argument("--effort", type=float, default=0.5)
    parser.add_argument("--store")
    arguments, columns = parser.parse_args(), {}
    with Runner(arguments.store) as runner:
        for data in map(load_dataset, arguments.data):
            for rate in arguments.rates:
                trials = [
                    Trial(
                        name,
                        "fold0",
                        Recipe(effort=arguments.effort, learning_rate=rate * known.method.learning_rate),
                    )
                    for name, known in CATALOGUE.items()
                    if known.method.network
                ]
                scores = pd.Series({r.classifier: r.score("accuracy") for r in runner.run(data, trials)})
                columns[data.name, rate] = scores - Profile.of(data).majority
    print(pd.DataFrame(columns).round(2).to_string())


if __name__ == "__main__":
    main()
