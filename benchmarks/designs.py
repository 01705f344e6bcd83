"""Compare designs of the adaptive policy by replay, without the knowledge base's reserved families.

Plans choose the probes, models turn the same probes into a ranking, and the learning curve varies the families known.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np
from sklearn.base import RegressorMixin, clone
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.linear_model import RidgeCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from dl_mtscr.candidates.catalogue import CATALOGUE, NAMES
from dl_mtscr.landmarks import full_trials
from dl_mtscr.policies.adaptive import PLAN, adaptive_policy, first_probes, prior_policy, rank
from dl_mtscr.policies.baselines import fixed_policy
from dl_mtscr.policies.forecast import Forecast
from dl_mtscr.policies.probes import FOLD_COUNTS, probe_grid
from dl_mtscr.policies.ranking import Ranking, Request, fill_failures
from dl_mtscr.trials.knowledge import KnowledgeBase, Profile
from dl_mtscr.trials.trial import Ask, Record
from dl_mtscr.validation import validate

ROCKETS = {"MiniRocket": 3, "ROCKET": 3}
FAMILIES = np.array([CATALOGUE[name].family for name in NAMES])


def plan(counts: dict[str, int], request: Request, knowledge: KnowledgeBase, ask: Ask) -> Ranking:
    return rank(request, Forecast.fit(knowledge), ask(probe_grid(counts=counts)))


def features(profile: Profile, records: Sequence[Record]) -> np.ndarray:
    "A row per classifier: which it is, and the shape and the probes' gaps, in its family's own columns."
    probes = np.array([np.mean([r.score("accuracy") for r in records if r.classifier == n]) for n in PLAN])
    facts = np.r_[profile.features, probes - probes.mean(), probes.mean()]
    return np.c_[np.eye(len(NAMES)), np.kron(FAMILIES[:, None] == np.unique(FAMILIES), facts)]


def pooled(model: RegressorMixin, request: Request, knowledge: KnowledgeBase, ask: Ask) -> Ranking:
    "One regression over all (dataset, classifier) pairs, for the gap to the dataset's mean."
    trials = first_probes(request)
    scores = fill_failures(np.array([entry.scores(full_trials()) for entry in knowledge]))
    known = np.concatenate([features(entry.profile, entry.replay(trials)) for entry in knowledge])
    fitted = clone(model).fit(known, (scores - scores.mean(1, keepdims=True)).ravel())
    return Ranking(
        tuple(NAMES[i] for i in np.argsort(-fitted.predict(features(request.profile, ask(trials)))))
    )


def fewer(count: int, request: Request, knowledge: KnowledgeBase, ask: Ask) -> Ranking:
    families = np.random.default_rng(request.profile.cases).permutation(sorted({e.family for e in knowledge}))
    return adaptive_policy(request, knowledge.without(families[count:]), ask)


def main() -> None:
    designs = {
        "default": adaptive_policy,
        "fixed": fixed_policy,
        "plan: no probes": prior_policy,
        "plan: the ROCKETs": partial(plan, ROCKETS),
        "plan: the ROCKETs, 3 FCN, XCM": partial(plan, ROCKETS | {"FCN": 3, "XCM": 1}),
        "plan: the default and FCN": partial(plan, PLAN | {"FCN": 1}),
        "plan: the whole grid": partial(plan, FOLD_COUNTS),
        "model: ridge": partial(pooled, make_pipeline(StandardScaler(), RidgeCV(np.geomspace(10, 1e4, 7)))),
        "model: boosted trees": partial(pooled, HistGradientBoostingRegressor(max_iter=50, max_depth=3)),
        **{f"knowing {count} families": partial(fewer, count) for count in (5, 10, 20)},
    }
    complete = KnowledgeBase.shipped().having(full_trials() + probe_grid())
    knowledge = KnowledgeBase(entry for entry in complete if entry.role != "reserved")
    result = validate(designs, knowledge)
    table = result.summary.iloc[:, :4].join(result.bootstrap("regret_at_1", minus="default")[["low", "high"]])
    print(f"{knowledge}. The last two columns bound regret at 1 less the default's, at 95%.")
    print(table.round(3).to_string())


if __name__ == "__main__":
    main()
