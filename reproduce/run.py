"""Run notebooks 00 to 05 in order with papermill. Run it again to resume."""

import argparse
import json
import logging
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import papermill
import yaml

from dl_mtscr.candidates.recipe import Recipe
from dl_mtscr.errors import InputError
from dl_mtscr.experiment import Run, gather
from dl_mtscr.workers.devices import resolve_devices

HERE = Path(__file__).resolve().parent
STAGES = sorted((HERE.parent / "nbs").glob("0[0-5]_*.ipynb"))


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("profile", help="smoke, shipped, paper, or a YAML file of your own")
    parser.add_argument("--data", type=Path, help="the folder with the datasets that are not downloaded")
    parser.add_argument("--folder", type=Path, help="where the run is kept (default: runs/PROFILE)")
    parser.add_argument("--device", help="cpu, cuda, cuda:0,cuda:1 or all (default: one GPU if there is one)")
    parser.add_argument("--jobs", type=int, help="workers")
    parser.add_argument("--scheduler", help="the address of a Dask scheduler")
    parser.add_argument(
        "--only", nargs="+", default=[], metavar="NAME", help="a partial run, on these datasets"
    )
    parser.add_argument(
        "--set", nargs="+", default=[], metavar="NAME=VALUE", help="as in runs=1 recipe.batch=32"
    )
    parser.add_argument("--download", action="store_true", help="only gather the data, for an offline node")
    return parser.parse_args()


def read_parameters(arguments: argparse.Namespace) -> dict[str, Any]:
    "The profile, with the command line's changes."
    named = HERE / f"{arguments.profile}.yaml"
    path = named if named.exists() else Path(arguments.profile)
    if not path.is_file():
        raise InputError(f"There is no profile {arguments.profile!r}. Choose smoke, shipped or paper.")
    parameters = {"recipe": {}, **yaml.safe_load(path.read_bytes())}
    for name, _, value in (change.partition("=") for change in arguments.set):
        holder = parameters["recipe"] if name.startswith("recipe.") else parameters
        holder[name.removeprefix("recipe.")] = yaml.safe_load(value)
    given = {
        "run_folder": str((arguments.folder or HERE.parent / "runs" / path.stem).resolve()),
        "data_folder": arguments.data and str(arguments.data.resolve()),
        **{name: getattr(arguments, name) for name in ("device", "jobs", "scheduler", "only")},
    }
    return parameters | {name: value for name, value in given.items() if value}


def check(parameters: dict[str, Any], declared: set[str], training: bool) -> None:
    "Refuse at once what would fail after hours, and gather the data."
    for name in parameters.keys() - declared - {"needs_data", "needs_gpu"}:
        raise InputError(f"No notebook has a parameter {name!r}. They have: {', '.join(sorted(declared))}.")
    for name, value in parameters["recipe"].items():
        if name not in vars(Recipe()) or isinstance(value, str):
            raise InputError(f"The recipe cannot take {name}={value!r}. Write numbers as 0.001, not 1e-3.")
    folder, device = parameters.get("data_folder"), parameters.get("device")
    if (folder or parameters.get("needs_data")) and not (folder and Path(folder).is_dir()):
        raise InputError("Name a data folder that exists: make reproduce PROFILE=... DATA=FOLDER")
    if training and not parameters.get("scheduler"):
        on_cpu = resolve_devices(device) == ("cpu",)
        if parameters.get("needs_gpu") and on_cpu and device != "cpu":
            raise InputError('There is no GPU, and on a CPU this takes weeks. To insist: ARGS="--device cpu"')
    uses = {use: parameters.get(use, []) for use in ("training", "validation", "further")}
    table = gather(Run(parameters["run_folder"]), uses, folder, parameters.get("only", []))
    missing = table[table.problem.notna() & (table.problem != "left out")]
    for row in missing.itertuples():
        print(f"Missing {row.archive}/{row.listed}: {row.problem}", file=sys.stderr)
    for name in sorted({*missing.listed[missing.archive == "uea"]} & {*table.listed[table.name.notna()]}):
        raise InputError(
            f"UEA's {name} is missing, and another archive's cannot stand in for it. "
            "Provide it, or name the datasets to use with --only."
        )
    if table.name[table.use == "training"].count() < 2:
        raise InputError("The experiment needs at least two training datasets.")
    partial = " The run is partial." * bool(table.problem.count())
    print(
        f"{table.name.count()} of {len(table)} datasets are in {parameters['run_folder']}.{partial}",
        flush=True,
    )


def execute(stage: Path, parameters: dict[str, Any]) -> None:
    "Run `stage` on a kernel of this very Python, whatever kernels the user has installed."
    with TemporaryDirectory() as folder:
        (spec := Path(folder, "kernels", "dl-mtscr")).mkdir(parents=True)
        command = [sys.executable, "-m", "ipykernel_launcher", "--log-level=ERROR", "-f", "{connection_file}"]
        kernel = {"argv": command, "display_name": "dl-mtscr", "language": "python"}
        (spec / "kernel.json").write_text(json.dumps(kernel), encoding="utf-8")
        os.environ["JUPYTER_PATH"] = folder
        executed = Path(parameters["run_folder"], stage.name)
        own = {name: parameters[name] for name in papermill.inspect_notebook(stage) if name in parameters}
        print(f"Running {stage.stem}", flush=True)
        options = {"progress_bar": False, "stdout_file": sys.stdout, "stderr_file": sys.stderr}
        papermill.execute_notebook(stage, executed, own, kernel_name="dl-mtscr", cwd=stage.parent, **options)


def main() -> int:
    arguments = parse()
    logging.getLogger("papermill").setLevel(logging.ERROR)
    try:
        parameters = read_parameters(arguments)
        declared = {name for stage in STAGES for name in papermill.inspect_notebook(stage)}
        check(parameters, declared, training=not arguments.download)
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    if not arguments.download:
        for stage in STAGES:
            execute(stage, parameters)
        print(f"The executed notebooks and their tables are in {parameters['run_folder']}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
