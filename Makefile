PYTHON ?= python3
PORT ?= 8000
NOTEBOOKS ?= book

# Otherwise every process would compile the package again.
unexport PYTHONDONTWRITEBYTECODE
MAKEFLAGS += --no-print-directory

RUN := .venv/bin/python -m
PIP := $(RUN) pip install --disable-pip-version-check --no-build-isolation -c requirements.txt
SITE := book/_build/html
BUILD := $(RUN) boardgames.site.launcher jupyter-book build book --warningiserror --keep-going --quiet
SERVE := $(RUN) boardgames.site.server --site $(SITE) --port $(PORT)
PYTEST := $(RUN) pytest -q -rsfE -p no:nbval --dist worksteal
CHOSEN := -m "not thorough"
# The tests that use no build, and so can run beside it.
UNIT := --doctest-modules --doctest-glob README.md boardgames README.md tests --ignore tests/browser --ignore tests/release \
	--ignore boardgames/cli/new/template

# Each target installs only what it needs. `.venv/with-lab` stands for the extra `lab`, and so on.
TO_BUILD := .venv/with-site node_modules/to-build
TO_TEST := .venv/with-tests node_modules/to-test

need = @command -v $(1) >/dev/null || { echo "$(1) is missing. $(2)" >&2; exit 1; }

.PHONY: help serve draft book lab edit outputs translations check test test-all install test-code test-site test-touched lint test-python test-notebooks test-browser test-release bench clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-15s %s\n", $$1, $$2 }' Makefile

serve: $(TO_BUILD) ## Serve the book on localhost (PORT=8000), as soon as it can be played
	@$(SERVE) -- $(BUILD)

draft: $(TO_BUILD) ## The same, and rebuild what has changed whenever a source is saved
	@$(SERVE) --watch -- $(BUILD)

book: $(TO_BUILD) ## Bring book/_build/html up to date; a warning fails it
	@$(BUILD) >/dev/null
	@echo "The site is in $(SITE). To see it, run: make serve"

lab: .venv/with-lab ## Open your own copy of the notebooks, in my-notebooks/, in JupyterLab
	$(RUN) boardgames lab my-notebooks

edit: .venv/with-lab ## Open the book's source notebooks in JupyterLab
	$(RUN) jupyterlab book

outputs: .venv/with-check ## Re-run the source notebooks, save clean outputs and check them (NOTEBOOKS=book)
	$(RUN) boardgames check --save-outputs $(NOTEBOOKS)

translations: .venv/with-site ## Bring the catalogues in boardgames/locales up to date, and list what is left to translate
	$(RUN) boardgames.cli.translations

check: $(TO_TEST) ## Lint, and run the tests and notebooks that your changes touch (SINCE=HEAD)
	@$(MAKE) -j2 --output-sync lint test-touched

test: $(TO_TEST) ## Run the next four targets, on a book built afresh
	@$(MAKE) -j2 test-code test-site

lint: $(TO_TEST) ## Run ruff, mypy, import-linter and ESLint, which holds the site to the oldest browsers
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	.venv/bin/lint-imports --no-cache --no-logo
	node_modules/.bin/eslint --max-warnings 0 .

test-python: $(TO_TEST) ## Run the unit tests and the doctests
	$(PYTEST) -n auto $(CHOSEN) $(UNIT)

test-notebooks: $(TO_TEST) ## Run every notebook and compare its outputs, and hold its games, tables and puzzles to their laws
	$(RUN) boardgames check book
	$(RUN) boardgames check examples/kalah
	$(RUN) boardgames check examples/german-whist

test-browser: $(TO_TEST) book ## Use the site in Chromium (CHROMIUM=its path), Firefox and WebKit, and the notebooks in JupyterLab
	$(PYTEST) -n auto --maxprocesses 4 $(CHOSEN) tests/browser

test-all: .venv/with-hosts ## Run `test` with the exhaustive tours too, and then `test-release`
	@$(MAKE) test CHOSEN=
	@$(MAKE) test-release

test-release: .venv/with-hosts book ## Check clean installs, the site's Python, the example books, other hosts and rebuilds
	$(PYTEST) -n auto --maxprocesses 4 --dist loadfile tests/release tests/notebook/test_experiments.py

bench: book .venv/with-openspiel ## Measure the speed and the bots against their targets (ONLY=a module of benchmarks/)
	$(RUN) benchmarks $(ONLY)

install: $(TO_TEST) .venv/with-openspiel ## Install all that `test` needs, and OpenSpiel, which one test compares against

clean: ## Remove the built book
	rm -rf book/_build

# At a low priority, so that beside the build and the browser they take only the time that those leave idle.
test-code:
	@nice -n 19 $(MAKE) lint
	@nice -n 19 $(MAKE) test-python
	@nice -n 19 $(MAKE) test-notebooks

test-site: clean
	@$(MAKE) test-browser

test-touched:
	@$(RUN) tests.touched $(SINCE)

.venv/made: requirements.txt pyproject.toml
	$(call need,$(PYTHON),Install Python 3.11 to 3.14 from https://www.python.org/downloads/)
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 14) and "The pins are for Python 3.11 to 3.14. Name one, as in: make PYTHON=python3.14")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || { echo "Python's venv module is missing. On Debian or Ubuntu: apt install python3-venv" >&2; exit 1; }
	$(PYTHON) -m venv .venv
	$(PIP) editables hatchling watchfiles
	@touch $@

.venv/with-site .venv/with-check .venv/with-lab: .venv/made
.venv/with-hosts .venv/with-openspiel: .venv/with-tests
.venv/with-site .venv/with-check .venv/with-lab .venv/with-hosts .venv/with-openspiel:
	@echo "Installing Python packages into .venv. This is done once."
	$(PIP) -e '.[$(@:.venv/with-%=%)]'
	@touch $@

.venv/with-tests: .venv/made
	@echo "Installing Python packages into .venv. This is done once."
	$(PIP) -r requirements.txt -e .
	@touch $@ .venv/with-site .venv/with-check .venv/with-lab

node_modules/to-build node_modules/to-test: package-lock.json
	$(call need,npm,Install Node.js 20 or later from https://nodejs.org/)
	npm ci --no-audit --no-fund $(if $(filter %to-build,$@),--omit=dev)
	@touch $@ node_modules/to-build
