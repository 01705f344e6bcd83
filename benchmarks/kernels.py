"""Time the ROCKET and MiniRocket transforms beside aeon's warm ones, on one thread.

    python benchmarks/kernels.py AEON_PYTHON

AEON_PYTHON is the Python of an environment that has aeon. Times are CPU seconds to fit and transform.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable

import numpy as np

SHAPES = [(512, 3, 50), (64, 3, 500), (16, 3, 3000), (512, 1, 50), (64, 1, 500), (16, 1, 3000)]


def transforms(side: str) -> dict[str, Callable]:
    if side == "aeon":
        from aeon.transformations.collection.convolution_based import MiniRocket, Rocket

        return {"ROCKET": Rocket(n_jobs=1).fit_transform, "MiniRocket": MiniRocket(n_jobs=1).fit_transform}
    from dl_mtscr.candidates.kernels import minirocket_kernels, rocket_kernels

    rng = np.random.default_rng(0)
    return {
        "ROCKET": lambda X: rocket_kernels(X, 10_000, rng)(X),
        "MiniRocket": lambda X: minirocket_kernels(X, 10_000, rng)(X),
    }


def measure(side: str) -> dict[str, float]:
    seconds = {}
    for name, transform in transforms(side).items():
        for cases, *shape in SHAPES:
            count = cases * (8 if name == "MiniRocket" else 1)
            X = np.random.default_rng(0).normal(size=(count, *shape)).astype(np.float32)
            transform(X[:2])  # Compiles
            start = time.process_time()
            transform(X)
            seconds[f"{name}, {' x '.join(map(str, X.shape))}"] = time.process_time() - start
    return seconds


def main() -> None:
    if sys.argv[1] in ("ours", "aeon"):
        return print(json.dumps(measure(sys.argv[1])))
    one_thread = os.environ | {"OMP_NUM_THREADS": "1", "NUMBA_NUM_THREADS": "1"}
    ours, theirs = (
        json.loads(subprocess.check_output([python, __file__, side], env=one_thread))
        for python, side in ((sys.executable, "ours"), (sys.argv[1], "aeon"))
    )
    for name in ours:
        print(f"{name}: {ours[name]:.2f} s against {theirs[name]:.2f} s, {theirs[name] / ours[name]:.1f}x")


if __name__ == "__main__":
    main()
