"""Whether a model would refuse ordinary test splits, and other units. Nothing is trained.

    python benchmarks/scope.py FOLDER/field/*.npz

A test split is offered whole, a group at a time, and a case at a time; none of these should be refused. Then it is
offered whole in other units, which should be.
"""

import sys
from dataclasses import replace

import numpy as np
import pandas as pd

from dl_mtscr import InputError, load_dataset
from dl_mtscr.dataset import Dataset
from dl_mtscr.estimator.scope import Scope


def refuses(scope: Scope, data: Dataset) -> bool:
    try:
        scope.check(data)
    except InputError:
        return True
    return False


def offers(data: Dataset) -> dict[str, list[Dataset]]:
    test = data.test
    groups = (
        []
        if test.groups is None
        else [np.flatnonzero(test.groups == name) for name in np.unique(test.groups)]
    )
    return {
        "whole": [test],
        "groups": list(map(test.take, groups)),
        "cases": list(map(test.take, np.arange(len(test))[:, None])),
        **{
            f"times {factor:g}": [replace(test, X=test.X * np.float32(factor))]
            for factor in (1000, 9.81, 0.102, 0.001)
        },
    }


def main() -> None:
    rows = []
    for data in map(load_dataset, sys.argv[1:]):
        scope = Scope.of(data)
        for kind, parts in offers(data).items():
            rows.append((data.name, kind, sum(refuses(scope, part) for part in parts), len(parts)))
    table = pd.DataFrame(rows, columns=["dataset", "kind", "refused", "offered"])
    print(table[(table.refused > 0) & ~table.kind.str.startswith("times")].to_string(index=False))
    print(table.groupby("kind", sort=False)[["refused", "offered"]].sum())


if __name__ == "__main__":
    main()
