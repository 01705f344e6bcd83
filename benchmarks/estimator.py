"""AutoClassifier's test accuracy and cost beside the single classifiers of the knowledge base.

    python benchmarks/estimator.py FOLDER/uea/*.npz

Each dataset must be in the knowledge base, so that its own family is left out. Cost is one-thread CPU time,
scaled to the pace of the machine that measured the knowledge base by the trials that both ran.
"""

import sys
import time
from unittest.mock import patch

import pandas as pd

from dl_mtscr import AutoClassifier, load_dataset
from dl_mtscr.landmarks import full_trials
from dl_mtscr.trials.knowledge import KnowledgeBase
from dl_mtscr.trials.store import Store
from dl_mtscr.validation import true_scores


def main() -> None:
    knowledge, rows = KnowledgeBase.shipped(), {}
    for data in map(load_dataset, sys.argv[1:]):
        entry = next(entry for entry in knowledge if data.identity in entry.identities)
        start = time.process_time()
        with patch.object(Store, "add", autospec=True, side_effect=Store.add) as added:  # Sees every trial
            model = AutoClassifier(device="cpu", progress=False).fit(data)
        live = {call.args[1]["key"]: call.args[1]["seconds"] for call in added.call_args_list}
        known = {record.key: record.cost for record in entry.records.values() if record.key in live}
        pace = sum(live[key] for key in known) / sum(known.values())
        cost = (time.process_time() - start + sum(live.values())) / pace
        everything = sum(record.cost for record in entry.find(full_trials()))
        accuracy = model.score(data.test)
        rows[data.name] = {
            "AutoClassifier": accuracy,
            **true_scores(entry),
            "cost": cost,
            "all 20": everything,
        }
        print(
            f"{data.name}: {accuracy:.3f}, {cost:.0f} s of {everything:.0f}; {', '.join(model.members_)}",
            flush=True,
        )
    means = pd.DataFrame(rows).mean(axis=1)
    print(means.drop(["cost", "all 20"]).nlargest(5).round(4).to_string())
    print(f"Cost share {means['cost'] / means['all 20']:.3f}")


if __name__ == "__main__":
    main()
