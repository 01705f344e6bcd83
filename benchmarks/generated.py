"""Generated datasets of any shape, and a way to watch a command."""

import subprocess
import time
from contextlib import suppress

import numpy as np
import psutil


def waves(cases: int, channels: int, length: int, classes: int = 5) -> tuple[np.ndarray, np.ndarray]:
    "Noise, with a wave in every third channel whose frequency gives the class."
    rng, y = np.random.default_rng(0), np.arange(cases) % classes
    X = rng.standard_normal((cases, channels, length), np.float32)
    phase = rng.uniform(0, 2 * np.pi, (cases, 1))
    X[:, ::3] += np.sin(np.linspace(0, 2 * np.pi, length) * (1 + y[:, None]) + phase)[:, None]
    return X, y


def watch(*command: object) -> tuple[float, float]:
    "The seconds that `command` takes, and the peak memory of it and its workers in GB (shared pages once)."
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while True:
        with suppress(psutil.Error):
            usage = [each.memory_full_info() for each in (process, *process.children(recursive=True))]
            peak = max(peak, sum(getattr(each, "pss", each.rss) for each in usage))
        with suppress(psutil.TimeoutExpired):
            if process.wait(0.5):
                raise RuntimeError(f"{command} failed")
            return time.perf_counter() - start, peak / 1e9
