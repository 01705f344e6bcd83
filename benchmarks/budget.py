"""Does more budget buy lower regret? Runs the adaptive policy live, with more and more full-recipe rounds.

    python benchmarks/budget.py DATA... [--store FILE]

Each dataset must be in the knowledge base, which gives its test scores; its family is left out.
"""

import argparse

import pandas as pd

from dl_mtscr import load_dataset
from dl_mtscr.landmarks import full_trials
from dl_mtscr.policies.adaptive import adaptive_policy
from dl_mtscr.policies.ranking import Request
from dl_mtscr.policies.verdict import bootstrap, summarise
from dl_mtscr.trials.knowledge import KnowledgeBase
from dl_mtscr.trials.runner import Runner
from dl_mtscr.validation import hits, regret, true_scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", nargs="+")
    parser.add_argument("--rounds", nargs="+", type=int, default=[0, 2, 4], help="of two trainings each")
    parser.add_argument("--store")
    arguments, knowledge, rows = parser.parse_args(), KnowledgeBase.shipped(), []
    with Runner(arguments.store, progress=False) as runner:
        for data in map(load_dataset, arguments.data):
            entry = next(entry for entry in knowledge if data.identity in entry.identities)
            truth, others = true_scores(entry, pool="all"), knowledge.without([entry.family])
            for rounds in arguments.rounds:
                records = []

                def ask(trials, data=data, records=records):
                    records += (answers := runner.run(data, trials))
                    return answers

                order = adaptive_policy(Request(entry.profile), others, ask, rounds).order
                rows.append(
                    {
                        "policy": f"{rounds} rounds",
                        "family": entry.family,
                        "regret_at_1": regret(truth, order, 1),
                        "regret_at_3": regret(truth, order, 3),
                        "hits_at_3": hits(truth, order),
                        "seconds": sum(record.cost for record in records),
                        "full_seconds": sum(record.cost for record in entry.find(full_trials())),
                    }
                )
                print(
                    f"{data.name}, {rounds} rounds: {order[0]}, regret {rows[-1]['regret_at_1']:.1f}",
                    flush=True,
                )
    table = pd.DataFrame(rows)
    print("The last two columns bound regret at 1 less that of the first row, at 95%.")
    difference = bootstrap(table, "regret_at_1", minus=rows[0]["policy"])[["low", "high"]]
    print(summarise(table).iloc[:, :4].join(difference).round(3).to_string())


if __name__ == "__main__":
    main()
