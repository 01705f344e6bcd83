"""Time padding and channel selection beside sktime's, on generated data, and the replay of every policy."""

import sys
import time
from collections.abc import Iterator
from functools import partial

import pandas as pd
from generated import waves
from readers import Pair
from sktime.transformations.channel_selection import ElbowClassPairwise
from sktime.transformations.padder import PaddingTransformer

from dl_mtscr import load_dataset
from dl_mtscr.commands import all_policies
from dl_mtscr.padding import pad
from dl_mtscr.reduction import select_channels
from dl_mtscr.trials.knowledge import KnowledgeBase
from dl_mtscr.validation import validate


def features() -> Iterator[Pair]:
    if "--auslan" in sys.argv:  # sktime takes minutes over this
        X, y = waves(1140, 22, 136, classes=95)
        yield "ECP", partial(select_channels, X, y), partial(ElbowClassPairwise().fit, X, y)
        return
    for count in 100, 1000:
        X, y = waves(count, 8, 60)
        cases = [case[:, : 40 + number % 21] for number, case in enumerate(X)]
        padder = partial(PaddingTransformer().fit_transform, [pd.DataFrame(case.T) for case in cases])
        yield f"pad {count:,} cases", partial(pad, load_dataset(cases, y).X), padder
        selector = partial(ElbowClassPairwise().fit, X.astype(float), y)
        yield f"ECP of {count:,} cases", partial(select_channels, X, y), selector
    yield "validate", lambda: validate(all_policies(), KnowledgeBase.shipped()), None


def seconds(call: partial) -> float:
    "The faster of two calls, or the time of one if that is over 6 s."
    times = []
    while len(times) < 2 and sum(times) < 6:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return min(times)


if __name__ == "__main__":
    print(f"{'feature':24}{'seconds':>10}{'peer':>10}")
    for name, ours, peer in features():
        print(f"{name:24}{seconds(ours):10.4f}{f'{seconds(peer):10.4f}' if peer else ''}", flush=True)
