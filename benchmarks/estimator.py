"""A default `fit` beside aeon's MultiRocket-Hydra and release 0.1: test accuracy and one-thread CPU seconds.

    python benchmarks/estimator.py RESULTS.jsonl ours FOLDER/field/*.npz
    AEON/bin/python benchmarks/estimator.py RESULTS.jsonl aeon FOLDER/field/*.npz
    PYTHONPATH=RELEASE_0.1 python benchmarks/estimator.py RESULTS.jsonl 0.1 FOLDER/field/*.npz
    python benchmarks/estimator.py RESULTS.jsonl

aeon needs an environment of its own (`pip install aeon torch`). Each side runs the datasets in the order given, and
skips those that RESULTS already has. The last form prints the comparison, on the datasets that every side finished.

The seconds are those of fitting and of predicting the test split. Ours include the workers' start and imports.
aeon's leave out its imports and its compile, and the filling of gaps and padding with zeros, which it needs.
"""

import json
import os
import sys
from pathlib import Path

for library in "OMP", "MKL", "OPENBLAS", "NUMBA":
    os.environ[f"{library}_NUM_THREADS"] = "1"

import numpy as np


def cpu_seconds() -> float:
    "Of this process, and of the children that have ended."
    return sum(os.times()[:4])


def ours(path: str) -> dict:
    from dl_mtscr import AutoClassifier, load_dataset

    data, start = load_dataset(path), cpu_seconds()
    model = AutoClassifier(device="cpu", jobs=1, progress=False).fit(data)
    accuracy = model.score(data.test)
    validation = getattr(model, "validation_", None) or {}
    interval = {name: validation[name] for name in ("score", "low", "high") if name in validation}
    return {"accuracy": accuracy, "seconds": cpu_seconds() - start, "members": model.members_, **interval}


def filled(X: np.ndarray, length: int) -> np.ndarray:
    "`X` with lines across its gaps, and zeros after each case's end."
    result = np.zeros((*X.shape[:2], length))
    for case, values in zip(result, X):
        end = np.flatnonzero(np.isfinite(values).any(0))[-1] + 1
        for channel, series in zip(case, values):
            if len(known := np.flatnonzero(np.isfinite(series))):
                channel[:end] = np.interp(np.arange(end), known, series[known])
    return result


def aeon(path: str) -> dict:
    from aeon.classification.convolution_based import MultiRocketHydraClassifier

    arrays = np.load(path)
    length = max(10, arrays["X_train"].shape[2], arrays["X_test"].shape[2])
    train, test = (filled(arrays[name].astype(float), length) for name in ("X_train", "X_test"))
    sample = np.random.default_rng(0).normal(size=(4, train.shape[1], 20))
    MultiRocketHydraClassifier(n_jobs=1).fit(sample, np.arange(4) % 2).predict(sample)  # Compiles
    start = cpu_seconds()
    predicted = (
        MultiRocketHydraClassifier(n_jobs=1, random_state=0).fit(train, arrays["y_train"]).predict(test)
    )
    return {"accuracy": float(np.mean(predicted == arrays["y_test"])), "seconds": cpu_seconds() - start}


def compare(rows: list[dict]) -> None:
    import pandas as pd

    table = pd.DataFrame(rows)
    wide = table.pivot(index="dataset", columns="side", values=["accuracy", "seconds"]).dropna()
    print(wide.round(3).to_string(), f"\n\nOn {len(wide)} datasets:")
    print(pd.DataFrame({"mean accuracy": wide.accuracy.mean(), "seconds": wide.seconds.sum()}).round(4))
    if "low" in table:
        held = table.dropna(subset="low").eval("low <= accuracy <= high")
        print(f"The 80% interval holds the test score on {held.sum()} of {len(held)} datasets.")


def main(results: str, side: str | None = None, *paths: str) -> None:
    file = Path(results)
    rows = list(map(json.loads, file.read_text().splitlines())) if file.exists() else []
    if side is None:
        return compare(rows)
    done, run = (
        {row["dataset"] for row in rows if row["side"] == side},
        {"ours": ours, "0.1": ours, "aeon": aeon}[side],
    )
    for path in (path for path in paths if Path(path).stem not in done):
        try:
            line = json.dumps({"dataset": Path(path).stem, "side": side, **run(path)})
        except (ValueError, MemoryError) as error:
            print(f"{side} failed on {Path(path).stem}: {error}", file=sys.stderr)
            continue
        print(line, flush=True)
        with file.open("a") as opened:
            opened.write(line + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
