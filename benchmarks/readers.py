"""Time each reader beside its peer, on a small generated input and on one ten times larger.

    python benchmarks/readers.py [--large-csv]

A peer only parses the file. `load_dataset` also arranges the cases and checks them.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import pyarrow.compute
import pyarrow.csv
from scipy.io import arff, loadmat, savemat
from sktime.datasets import load_from_tsfile

from dl_mtscr.data import load_dataset, load_like

Pair = tuple[str, Callable[[], object], Callable[[], object] | None]  # Name, ours, the peer's
CHANNELS, STEPS = ["ax", "ay", "az"], 100


def generate(cases: int) -> tuple[np.ndarray, np.ndarray, pd.DataFrame]:
    "Random cases, their labels, and both as a long table."
    X = np.random.default_rng(0).normal(size=(cases, len(CHANNELS), STEPS)).round(4)
    y = np.resize(["walk", "run", "sit", "climb"], cases)
    table = pd.DataFrame(X.swapaxes(1, 2).reshape(-1, len(CHANNELS)), columns=CHANNELS)
    table.insert(0, "case_id", np.repeat([f"rec{case}" for case in range(cases)], STEPS))
    table.insert(1, "time", np.tile(np.arange(STEPS), cases))
    return X, y, table.assign(label=y.repeat(STEPS))


def readers(scale: int = 1) -> Iterator[Pair]:
    "Each reader on `scale` x 100 cases. The files last until the iterator ends."
    X, y, table = generate(100 * scale)
    text = [[",".join(map(str, channel)) for channel in case] for case in X]
    classes = sorted(set(y))
    ts = "@problemName a\n@timeStamps false\n@univariate false\n@classLabel true "
    ts += " ".join(classes) + "\n@data\n" + "".join(f"{':'.join(c)}:{label}\n" for c, label in zip(text, y))
    weka = "@relation a\n@attribute bag relational\n"
    weka += "".join(f"@attribute t{step} numeric\n" for step in range(STEPS))
    weka += f"@end bag\n@attribute class {{{','.join(classes)}}}\n@data\n"
    weka += "".join("'" + "\\n".join(case) + f"',{label}\n" for case, label in zip(text, y))
    cells = np.empty(len(X), object)
    cells[:] = list(X)
    steps = [f"{channel}_{step}" for channel in CHANNELS for step in range(STEPS)]
    wide = pd.DataFrame(X.reshape(len(X), -1), columns=steps).join(pd.Series(y, name="label"))
    melted = table.melt(["case_id", "time", "label"])

    def write_folder(folder: Path) -> None:
        for (label, case), rows in table.groupby(["label", "case_id"]):
            (folder / label).mkdir(parents=True, exist_ok=True)
            rows[["time", *CHANNELS]].to_csv(folder / label / f"{case}.csv", index=False)

    files = {  # Name -> how to write it, and the peer's way to read it
        "a.npz": (lambda path: np.savez(path, X=X, y=y), lambda path: dict(np.load(path))),
        "a.ts": (lambda path: path.write_text(ts), lambda path: load_from_tsfile(str(path))),
        "a.arff": (lambda path: path.write_text(weka), arff.loadarff),
        "a.mat": (lambda path: savemat(path, {"X_train": cells, "Y_train": y}), loadmat),
        "long.csv": (partial(table.to_csv, index=False), pd.read_csv),
        "melted.csv": (partial(melted.to_csv, index=False), pd.read_csv),
        "wide.csv": (partial(wide.to_csv, index=False), pd.read_csv),
        "long.parquet": (table.to_parquet, pd.read_parquet),
        "long.xlsx": (  # A fifth of the cases, as workbooks are slow to write
            partial(table[: len(table) // 5].to_excel, index=False),
            partial(pd.read_excel, engine="calamine"),
        ),
        "folder": (write_folder, lambda path: pd.concat(map(pd.read_csv, path.glob("*/*")))),
    }
    with TemporaryDirectory() as folder:
        for name, (write, peer) in files.items():
            write(path := Path(folder, name))
            yield name.removeprefix("a"), partial(load_dataset, path), partial(peer, path)
    yield "array", partial(load_dataset, X.astype(np.float32), y), None
    window = np.random.default_rng(0).normal(size=(2, 6, 128))
    yield "one new window", partial(load_like, window[:1], load_dataset(window, [0, 1]).reading), None
    yield "DataFrame", partial(load_dataset, table), None
    yield "windows", partial(load_dataset, table, window=20, stride=10), None


def large_csv() -> Iterator[Pair]:
    "A long table of 5 million rows: in order, shuffled, as one recording to cut into windows, and with dates."
    table = generate(5_000_000 // STEPS)[2]
    recording = table.drop(columns="case_id").assign(time=np.arange(len(table)))
    tables = {"in order": table, "shuffled": table.sample(frac=1, random_state=0), "one recording": recording}
    with TemporaryDirectory() as folder:
        path = Path(folder, "large.csv")
        for name, rows in tables.items():
            plain = pyarrow.csv.WriteOptions(quoting_style="none")
            pyarrow.csv.write_csv(pyarrow.table(rows.reset_index(drop=True)), path, plain)
            window = STEPS if rows is recording else None
            yield name, partial(load_dataset, path, window=window), partial(pd.read_csv, path)
        for name, spelling in {"ISO dates": "%Y-%m-%d %H:%M:%S", "other dates": "%d/%m/%Y %H:%M:%S"}.items():
            stamps = pyarrow.array(np.datetime64("2026-03-01T00:00:00") + np.arange(len(table)))
            dated = pyarrow.table(table).set_column(1, "time", pyarrow.compute.strftime(stamps, spelling))
            pyarrow.csv.write_csv(dated, path, plain)
            peer = partial(pd.read_csv, path, parse_dates=["time"], date_format=spelling)
            yield name, partial(load_dataset, path), peer


def measure(call: Callable[[], object], repeats: int = 3) -> np.ndarray:
    "The least wall time and the least CPU time of several calls."
    times = []
    for _ in range(repeats):
        start = time.perf_counter(), time.process_time()
        call()
        times.append((time.perf_counter() - start[0], time.process_time() - start[1]))
    return np.min(times, axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large-csv", action="store_true", help="time only a CSV of 5 million rows")
    runs = (
        {"50,000": large_csv()}
        if parser.parse_args().large_csv
        else {"100": readers(1), "1,000": readers(10)}
    )
    print("input           cases   wall ms    CPU ms  peer wall  peer CPU  wall ratio  CPU ratio")
    for cases, pairs in runs.items():
        for name, ours, peer in pairs:
            wall, cpu = 1000 * measure(ours)
            line = f"{name:14}{cases:>7}{wall:10.2f}{cpu:10.2f}"
            if peer:
                peer_wall, peer_cpu = 1000 * measure(peer)
                line += f"{peer_wall:11.1f}{peer_cpu:10.1f}{wall / peer_wall:12.2f}{cpu / peer_cpu:11.2f}"
            print(line, flush=True)


if __name__ == "__main__":
    main()
