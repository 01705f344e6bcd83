"""Train all 20 classifiers beside a plain loop over stock tsai, and compare time and test accuracy.

Both sides get the same inputs, network sizes, steps, batches and learning rates, and all cores or the one GPU.
Our time includes starting the workers; stock tsai's leaves out its imports. On a GPU, the check is:

    python benchmarks/training.py --device cuda --seeds 3
"""

import argparse
import time
import warnings

import numpy as np
import pandas as pd
import torch
import tsai.inference  # noqa: F401 (gives Learner its get_X_preds)
from fastai.losses import CrossEntropyLossFlat
from sklearn.linear_model import RidgeClassifierCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from tsai.data.core import TSClassification, get_ts_dls
from tsai.learner import ts_learner
from tsai.models.MINIROCKET_Pytorch import MiniRocketFeatures
from tsai.models.ROCKET_Pytorch import ROCKET

from dl_mtscr import load_dataset
from dl_mtscr.candidates.architectures import build_network, seeded
from dl_mtscr.candidates.catalogue import CATALOGUE, shortlist
from dl_mtscr.candidates.preparation import fit_preparation
from dl_mtscr.candidates.recipe import Recipe
from dl_mtscr.dataset import Dataset
from dl_mtscr.landmarks import full_trials
from dl_mtscr.trials.runner import Runner


@torch.no_grad()
def stock_rocket(name: str, X: np.ndarray, codes: np.ndarray, test: np.ndarray, device: str) -> np.ndarray:
    train = torch.from_numpy(X).to(device)
    if name == "ROCKET":
        transform = ROCKET(*X.shape[1:], device=device)
    else:
        (transform := MiniRocketFeatures(*X.shape[1:]).to(device)).fit(train)
    known, new = (
        torch.cat([transform.eval()(part) for part in cases.split(512)]).cpu().numpy()
        for cases in (train, torch.from_numpy(test).to(device))
    )
    return (
        make_pipeline(StandardScaler(), RidgeClassifierCV(np.logspace(-3, 3, 10)))
        .fit(known, codes)
        .predict(new)
    )


def stock(data: Dataset, name: str, recipe: Recipe, device: str) -> float:
    "The test accuracy of tsai's `name`."
    method, preparation = (
        CATALOGUE[name].method,
        fit_preparation(data, CATALOGUE[name].representation.reads, recipe),
    )
    X, test = preparation(data.X), preparation(data.test.X)
    if not method.network:
        return np.mean(data.classes[stock_rocket(name, X, data.codes, test, device)] == data.test.y)
    steps, batch = recipe.schedule(len(data))
    splits = list(range(len(X))), [0]  # One case, so that validating each epoch costs next to nothing
    loaders = get_ts_dls(X, data.codes, splits, tfms=[None, TSClassification()], bs=batch, device=device)
    network = build_network(method.architecture, X.shape[1], len(data.classes), X.shape[2]).to(device)
    loss = CrossEntropyLossFlat(label_smoothing=recipe.label_smoothing)
    learner = ts_learner(loaders, network, loss_func=loss, wd=recipe.weight_decay)
    with learner.no_bar(), learner.no_logging():
        learner.fit_one_cycle(max(1, steps // len(loaders.train)), method.learning_rate)
        return np.mean(data.classes[learner.get_X_preds(test)[0].argmax(1).numpy()] == data.test.y)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", nargs="?", default="JapaneseVowels", help="a dataset with a test split")
    parser.add_argument("--device", default="cpu")
    parser.add_argument(
        "--seeds", type=int, default=1, help="three or more also compare accuracy with seed noise"
    )
    parser.add_argument("--classifiers", default="paper", help="some of the paper's 20")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--float32", action="store_true", help="also time ours without mixed precision")
    arguments = parser.parse_args()
    data, device = load_dataset(arguments.data), arguments.device
    names = [candidate.name for candidate in shortlist(arguments.classifiers)]
    recipes = {"ours": Recipe(effort=arguments.effort)}
    if arguments.float32:
        recipes["ours, float32"] = Recipe(effort=arguments.effort, mixed_precision=False)
    rows, elapsed = [], {}
    for side, recipe in recipes.items():
        start = time.perf_counter()
        trials = [trial for seed in range(arguments.seeds) for trial in full_trials(names, recipe, seed)]
        with Runner(device=device, progress=False) as runner:
            rows += [(side, r.classifier, r.seconds, r.score("accuracy")) for r in runner.run(data, trials)]
        elapsed[side] = time.perf_counter() - start
    for seed in range(arguments.seeds):
        for name in names:
            start = time.perf_counter()
            with seeded(seed), warnings.catch_warnings(action="ignore"):
                accuracy = stock(data, name, recipes["ours"], device)
            rows.append(("stock", name, time.perf_counter() - start, accuracy))
            elapsed["stock"] = elapsed.get("stock", 0) + rows[-1][2]
    table = pd.DataFrame(rows, columns=["side", "classifier", "seconds", "accuracy"])
    print("Our seconds are one worker's; stock tsai's are with all cores.")
    print(table.pivot_table(["seconds", "accuracy"], "classifier", "side", sort=False).round(3).to_string())
    accuracy = table.groupby(["side", "classifier"]).accuracy
    for side, seconds in elapsed.items():
        print(
            f"{side}: {seconds:.1f} s, {elapsed['stock'] / seconds:.2f}x, accuracy {accuracy.mean()[side].mean():.3f}"
        )
    if arguments.seeds >= 3:
        gap = accuracy.mean()["ours"].mean() - accuracy.mean()["stock"].mean()
        error = np.sqrt(accuracy.var()[["ours", "stock"]].sum() / arguments.seeds) / len(names)
        print(
            f"The gap of {gap:+.4f} is {'within' if abs(gap) <= 2 * error else 'beyond'} seed noise (±{2 * error:.4f})."
        )


if __name__ == "__main__":
    main()
