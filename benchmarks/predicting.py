"""How long a default model takes to predict, and one that also holds a network. CPU time on one thread.

python benchmarks/predicting.py FOLDER/field/HAPT.npz
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

for library in "OMP", "MKL", "OPENBLAS":
    os.environ[f"{library}_NUM_THREADS"] = "1"

import numpy as np

from dl_mtscr import AutoClassifier, load_dataset


def command_seconds(*words: str) -> float:
    "The least of three runs of Python with these arguments."
    seconds = []
    for _ in range(3):
        start = sum(os.times()[2:4])
        subprocess.run([sys.executable, "-c", *words], check=True, capture_output=True)
        seconds.append(sum(os.times()[2:4]) - start)
    return min(seconds)


def main() -> None:
    data, torch = load_dataset(sys.argv[1]), command_seconds("import torch")
    settings = {"default": {}, "with a network": {"classifiers": "MultiView,QuantileTrees,FCN"}}
    for name, options in settings.items():
        model = AutoClassifier(device="cpu", jobs=1, progress=False, **options).fit(data)
        with TemporaryDirectory() as folder:
            model.save(saved := f"{folder}/a.model")
            np.save(cases := f"{folder}/new.npy", data.test.X[:100])
            command = command_seconds("from dl_mtscr.cli import main; exit(main())", "predict", saved, cases)
            size = Path(saved).stat().st_size / 1e6
        ticks = [(model.predict(case[None]), time.process_time())[1] for case in data.test.X[:101]]
        print(
            f"{name} ({' + '.join(model.members_)}, {size:.1f} MB): "
            f"one case in {1000 * np.median(np.diff(ticks)):.1f} ms; "
            f"the command on 100 in {command:.2f} s, {command / torch:.2f} times `import torch`"
        )


if __name__ == "__main__":
    main()
