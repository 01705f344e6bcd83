"""Time what a user does, in a script, on the command line and in a notebook, on generated data of three sizes.

The script and the notebook each start cold and take the steps in order; the notebook also shows each result.
Every command is a whole process.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from generated import waves
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

STEPS = {  # In Python, and on the command line
    "import": ("from dl_mtscr import AutoClassifier, load_dataset, recommend", "--help"),
    "read": ("(data := load_dataset('data.csv'))", "inspect data.csv"),
    "recommend, budget 0": ("recommend(data, budget=0)", "recommend data.csv --budget 0"),
    "recommend": ("(result := recommend(data))", "recommend data.csv"),
    "report": (
        "from dl_mtscr.report import write_report; write_report('page.html', data, result)",
        "recommend data.csv --budget 0 --report page.html",
    ),
    "fit and save": (
        "(model := AutoClassifier().fit(data)).save('model'); model",
        "fit data.csv --out model",
    ),
    "load and predict": ("AutoClassifier.load('model').predict(data)", "predict model data.csv"),
}


def write_table(path: Path, cases: int, channels: int = 6, length: int = 100) -> None:
    X, y = waves(cases, channels, length)
    case, step = np.divmod(np.arange(cases * length), length)
    values = pd.DataFrame(X.mT.reshape(-1, channels).round(4)).add_prefix("sensor")
    values.assign(case_id=case, time=step, label=y[case]).to_csv(path, index=False)


def in_a_script(folder: str) -> list[float]:
    tick = "print(time.perf_counter())"
    lines = ["import time", tick, *(f"{code}; {tick}" for code, _ in STEPS.values())]
    done = subprocess.run(
        [sys.executable, "-c", "\n".join(lines)], cwd=folder, check=True, capture_output=True
    )
    return np.diff(np.array(done.stdout.split(), float)).tolist()


def on_the_command_line(folder: str) -> list[float]:
    ticks = [time.perf_counter()]
    for _, words in STEPS.values():
        subprocess.run(["dl-mtscr", *words.split()], cwd=folder, check=True, capture_output=True)
        ticks.append(time.perf_counter())
    return np.diff(ticks).tolist()


def in_a_notebook(folder: str) -> list[float]:
    notebook = new_notebook(cells=[new_code_cell(code) for code, _ in STEPS.values()])
    NotebookClient(notebook, timeout=None, resources={"metadata": {"path": folder}}).execute()
    times = pd.DataFrame([cell.metadata.execution for cell in notebook.cells]).map(pd.Timestamp)
    return (times["iopub.status.idle"] - times["iopub.status.busy"]).dt.total_seconds().tolist()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "cases", nargs="*", type=int, default=[100, 1000, 10_000], help="of 6 channels x 100 steps"
    )
    ways = {"script": in_a_script, "command": on_the_command_line, "notebook": in_a_notebook}
    for cases in parser.parse_args().cases:
        with TemporaryDirectory() as folder:
            write_table(Path(folder, "data.csv"), cases)
            table = pd.DataFrame({name: way(folder) for name, way in ways.items()}, list(STEPS))
        print(f"\n{cases:,} cases, in seconds\n{table.round(2).to_string()}", flush=True)


if __name__ == "__main__":
    main()
