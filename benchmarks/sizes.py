"""Time and memory on generated data of the archives' most extreme shapes."""

import argparse
import resource
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from generated import watch, waves

from dl_mtscr.candidates.catalogue import CATALOGUE, NAMES
from dl_mtscr.candidates.recipe import Recipe
from dl_mtscr.dataset import Dataset
from dl_mtscr.landmarks import full_trials
from dl_mtscr.measure import with_test_split
from dl_mtscr.policies.probes import probes_of
from dl_mtscr.trials.runner import Runner

LARGE = [(128, 6, 17_984), (50, 1345, 270), (30_000, 200, 30), (300_000, 6, 100)]


@contextmanager
def saved(shape: tuple[int, int, int]) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        X, y = waves(*shape)
        np.savez(path := Path(folder, "data.npz"), X=X, y=y)
        del X
        yield path


def workers() -> None:
    "A few steps of all 20 at each extreme of length and width. The limit is 4 GB per worker."
    for shape in (40, 3, 1), LARGE[1], (32, 6, 4000), (32, 6, 17_984):
        data = with_test_split(Dataset(*waves(*shape)))
        with Runner(device="cpu", progress=False) as runner:
            records = runner.run(data, full_trials(recipe=Recipe(effort=0.01)))
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e6  # Linux counts in kB
        print(
            f"{shape}: {sum(not r.failure for r in records)} of 20 trained; largest worker so far {peak:.1f} GB"
        )


def cheap() -> None:
    "A new candidate that is not a network is fitted and validated in 5 s, on 1,000 cases of 6 x 250."
    data = Dataset(*waves(1000, 6, 250))
    with Runner(jobs=1, device="cpu", progress=False) as runner:
        for name, candidate in CATALOGUE.items():
            if name not in NAMES:
                records = runner.run(data, [*full_trials([name]), *probes_of(candidate)])
                print(f"{name}: {sum(record.cost for record in records):.1f} CPU seconds")


def rocket() -> None:
    "ROCKET trained in full on 700 cases of 1,440 steps, as a day of wrist activity has."
    with Runner(jobs=1, device="cpu", progress=False) as runner:
        (record,) = runner.run(Dataset(*waves(700, 1, 1440)), full_trials(["ROCKET"]))
    print(f"{record.cost:.1f} CPU seconds")


def recommend() -> None:
    "The limits are 180 s, and twice the data plus 3 GB."
    for shape in LARGE:
        with saved(shape) as path:
            seconds, peak = watch("dl-mtscr", "recommend", path)
        print(f"{shape}: {seconds:.0f} s, {peak:.1f} GB of {8e-9 * np.prod(shape) + 3:.1f} allowed")


def fit() -> None:
    "Train a network briefly and a ROCKET, and label all cases with each."
    for shape in LARGE:
        with saved(shape) as path:
            for name in "FCN", "MiniRocket":
                model = path.with_name("model")
                trained = watch(
                    "dl-mtscr", "fit", path, "--classifiers", name, "--effort", 0.05, "--out", model
                )
                applied = watch("dl-mtscr", "predict", model, path, "--out", path.with_name("labels.csv"))
                print(
                    "{} {}: fit {:.0f} s, {:.1f} GB; predict {:.0f} s, {:.1f} GB".format(
                        shape, name, *trained, *applied
                    )
                )


def growth() -> None:
    "Ten times the cases, the channels or the length may take three times as long."
    times = []
    for shape in (300, 6, 100), (3000, 6, 100), (300, 60, 100), (300, 6, 1000):
        with saved(shape) as path:
            times.append(watch("dl-mtscr", "recommend", path)[0])
        print(f"{shape}: {times[-1]:.1f} s, {times[-1] / times[0]:.1f}x")


def deadline() -> None:
    "A budget is kept within 10% plus start-up, which is the time for a budget of 0."
    with saved((3000, 6, 100)) as path:
        for budget in 0, 5, 15, 40:
            print(f"budget {budget}: {watch('dl-mtscr', 'recommend', path, '--budget', budget)[0]:.1f} s")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (workers, cheap, rocket, recommend, fit, growth, deadline)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="by default all")
    chosen = parser.parse_args().part
    for name in [chosen] if chosen else parts:
        print(f"{name}: {parts[name].__doc__}")
        parts[name]()
