SHELL := bash
VERSION := $(shell cat .python-version)
PYTHON ?= python$(VERSION)
BIN := $(CURDIR)/.venv/bin
READY := .venv/.installed
export PATH := $(BIN):$(PATH)

.PHONY: demo install test lint export wheel reproduce benchmark docs lock

demo: $(READY)  ## Rank the classifiers for JapaneseVowels
	dl-mtscr recommend JapaneseVowels

install: $(READY)  ## Create .venv, which every other target does when it must

test: lint  ## Lint, then run every notebook
	OMP_NUM_THREADS=1 nbdev-test --timing

lint: $(READY)  ## ruff, mypy, and a check that dl_mtscr/ is what the notebooks export
	ruff check
	mypy
	@copy=$$(mktemp -d) && trap 'rm -r $$copy' EXIT && cp -R nbs pyproject.toml $$copy && mkdir $$copy/dl_mtscr \
	  && cp dl_mtscr/__init__.py $$copy/dl_mtscr && (cd $$copy && nbdev-export) \
	  && diff -r -x __pycache__ -x knowledge_base -x py.typed dl_mtscr $$copy/dl_mtscr \
	  || { echo "The exports are out of date: run make export"; exit 1; }

export: $(READY)  ## Write dl_mtscr/ from the notebooks
	nbdev-export

wheel: $(READY)  ## Build the wheel, install it elsewhere with nothing pinned, and train a network with it
	.ci/wheel

reproduce: $(READY)  ## Run notebooks 00 to 05: make reproduce PROFILE=smoke|shipped|paper [DATA=folder] [ARGS=...]
	python reproduce/run.py $(or $(PROFILE),smoke) $(if $(DATA),--data "$(DATA)") $(ARGS)

benchmark: $(READY)  ## Time every feature
	for part in interfaces readers features; do python benchmarks/$$part.py || exit; done

docs: $(READY)  ## Build the site in _docs/, and README.md; needs Quarto
	python -c "from nbdev.serve import proc_nbs; proc_nbs(force=True)"
	cd _proc && quarto render index.ipynb --to gfm --output README.md --no-execute -M wrap:preserve --quiet
	sed -E 's#\]\(([a-z0-9_/]+\.ipynb)#](nbs/\1#g; s#index_files/#nbs/&#g; s#data-fig-alt#alt#' _proc/README.md > README.md
	rm -rf nbs/index_files _docs _proc/README.md && mv _proc/index_files nbs/
	cp _quarto.yml _proc/ && quarto render _proc --quiet && mv _proc/_docs .

lock:  ## Pin the development environment; needs uv. Add ARGS=--upgrade for newer versions
	uv pip compile --quiet pyproject.toml --all-extras --group dev --universal --python-version $(VERSION) --no-annotate \
	  --custom-compile-command "make lock" --output-file requirements.lock $(ARGS)

$(READY): requirements.lock pyproject.toml .python-version
	@[[ "$$($(BIN)/python --version 2>&1)" == "Python $(VERSION)."* ]] \
	  || $(PYTHON) -m venv --clear .venv &>/dev/null \
	  || uv venv --clear --seed --no-python-downloads &>/dev/null \
	  || { echo "dl-mtscr needs Python $(VERSION) with venv. Get it with 'uv python install $(VERSION)' or from python.org."; exit 1; }
	@command -v uv >/dev/null || $(BIN)/python -m pip install --quiet uv
	uv pip install --quiet --compile-bytecode --python $(BIN)/python --requirement requirements.lock --editable .
	@touch $@
