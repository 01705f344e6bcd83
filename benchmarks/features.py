"""Time every feature through Python and the command line, on a generated input and on one with ten times the cases.

A reader's peer only parses the file, and ECP's is sktime's. Training has its own benchmark beside stock tsai.
"""

import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from generated import waves
from readers import Pair, readers
from sktime.transformations.channel_selection import ElbowClassPairwise
from sktime.transformations.padder import PaddingTransformer

from dl_mtscr import AutoClassifier, load_dataset, recommend
from dl_mtscr.commands import all_policies
from dl_mtscr.padding import pad
from dl_mtscr.reduction import select_channels
from dl_mtscr.report import write_report
from dl_mtscr.trials.knowledge import KnowledgeBase
from dl_mtscr.validation import validate


def command(*words: object) -> partial:
    return partial(subprocess.run, list(map(str, words)), check=True, capture_output=True)


def without_data() -> Iterator[Pair]:
    python = partial(command, sys.executable, "-c")
    yield "import", python("import dl_mtscr"), python("import tsai.models.FCN")
    yield "dl-mtscr --help", command("dl-mtscr", "--help"), None
    yield "validate", lambda: validate(all_policies(), KnowledgeBase.shipped()), None
    yield "dl-mtscr validate", command("dl-mtscr", "validate"), None


def features(scale: int) -> Iterator[Pair]:
    yield from ((f"read {name}", ours, peer) for name, ours, peer in readers(scale))
    X, y = waves(100 * scale, 8, 60)
    cases = [case[:, : 40 + number % 21] for number, case in enumerate(X)]
    data = load_dataset(cases, y)
    frames = [pd.DataFrame(case.T) for case in cases]
    yield "pad", partial(pad, data.X), partial(PaddingTransformer().fit_transform, frames)
    yield "ECP", partial(select_channels, X, y), partial(ElbowClassPairwise().fit, X.astype(float), y)
    with TemporaryDirectory() as folder:
        source, saved, page = (Path(folder, name) for name in ("data.npz", "model", "report.html"))
        np.savez(source, X=data.X, y=y)
        model = AutoClassifier(progress=False)
        yield "recommend, budget 0", partial(recommend, data, budget=0), None
        yield "recommend", partial(recommend, data, progress=False), None
        yield "report", partial(write_report, page, data, recommend(data, budget=0)), None
        yield "fit", partial(model.fit, data), None
        yield "predict", partial(model.predict, data), None
        yield "save", partial(model.save, saved), None
        yield "load", partial(AutoClassifier.load, saved), None
        for name, words in {
            "inspect": [source],
            "recommend --budget 0": [source],
            "recommend --report": [page, source],
            "fit": [source, "--out", saved],
            "predict": [saved, source],
        }.items():
            yield f"dl-mtscr {name}", command("dl-mtscr", *name.split(), *words), None


def seconds(call: partial) -> float:
    "The faster of two calls, or the time of one if that is over 6 s."
    times = []
    while len(times) < 2 and sum(times) < 6:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return min(times)


def main() -> None:
    print(f"{'feature':32}{'cases':>6}{'seconds':>10}{'peer':>10}")
    runs = {"": without_data(), "100": features(1), "1,000": features(10)}
    if "--auslan" in sys.argv:  # sktime takes minutes over this
        X, y = waves(1140, 22, 136, classes=95)
        runs = {"1,140": [("ECP", partial(select_channels, X, y), partial(ElbowClassPairwise().fit, X, y))]}
    for cases, pairs in runs.items():
        for name, ours, peer in pairs:
            print(
                f"{name:32}{cases:>6}{seconds(ours):10.3f}{f'{seconds(peer):10.3f}' if peer else ''}",
                flush=True,
            )


if __name__ == "__main__":
    main()
