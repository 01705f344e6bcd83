"""Compare designs of the adaptive policy by replay, without the knowledge base's reserved families."""

from functools import partial

from dl_mtscr.policies.adaptive import adaptive_policy, prior_policy, rank
from dl_mtscr.policies.baselines import fixed_policy, halving_policy
from dl_mtscr.policies.forecast import fit_forecast
from dl_mtscr.policies.probes import probe_grid
from dl_mtscr.policies.ranking import Ranking, Request
from dl_mtscr.trials.knowledge import KnowledgeBase
from dl_mtscr.trials.trial import Ask
from dl_mtscr.validation import validate


def probing(views: set[str], request: Request, knowledge: KnowledgeBase, ask: Ask) -> Ranking:
    "Every probe of the grid on these `views`, whether or not its candidate is to be ranked."
    trials = [trial for trial in probe_grid() if trial.view in views]
    return rank(request, fit_forecast(knowledge), dict(zip(trials, ask(trials))))


def main() -> None:
    designs = {
        "default": adaptive_policy,
        "fixed": fixed_policy,
        "halving": halving_policy,
        "no probes": prior_policy,
        "the cheap candidates alone": partial(probing, {"folds"}),
        "one network probe": partial(adaptive_policy, plan=[(1, 0)]),
        "three rounds of two": partial(adaptive_policy, plan=[(2, 0)] * 3),
        "one fold of every family": partial(probing, {"folds", "fold0"}),
        "the whole grid": partial(probing, {"folds", "fold0", "fold1", "fold2"}),
    }
    knowledge = KnowledgeBase(entry for entry in KnowledgeBase.shipped() if entry.role != "reserved")
    result = validate(designs, knowledge, pools=("all", "networks"))
    print("low and high bound regret at 1 less the default's, at 95%.")
    for part in result, result.only("networks"):
        table = part.summary.iloc[:, :8].join(part.bootstrap("regret_at_1", "default")[["low", "high"]])
        print(
            f"\n{part.rows.pool.iloc[0]}: {part.rows.dataset.nunique()} datasets\n{table.round(3).to_string()}"
        )


if __name__ == "__main__":
    main()
