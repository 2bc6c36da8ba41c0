PYTHON ?= python3
PORT ?= 8000
NOTEBOOKS ?= book

RUN := .venv/bin/python -m
PIP := $(RUN) pip install --quiet --disable-pip-version-check
VENV := .venv/installed
NODE := node_modules/.package-lock.json
SITE := book/_build/html
BUILD := .venv/bin/jupyter-book build book --warningiserror --keep-going --quiet

need = @command -v $(1) >/dev/null || { echo "$(1) is missing. $(2)" >&2; exit 1; }

.PHONY: help serve draft book lab edit outputs translations test test-code lint test-python test-notebooks test-browser test-cells test-german test-release openspiel bench clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-15s %s\n", $$1, $$2 }' Makefile

serve: book ## Build the book and serve it on localhost (PORT=8000)
	@$(RUN) boardgames.site.server $(SITE) $(PORT)

draft: $(NODE) $(VENV) ## Serve the book, and rebuild what has changed whenever a source is saved
	@$(RUN) boardgames.site.server $(SITE) $(PORT) $(BUILD)

book: $(NODE) $(VENV) ## Bring book/_build/html up to date; a warning fails it
	$(BUILD) $(AFRESH)

lab: $(VENV) ## Open your own copy of the notebooks, in my-notebooks/, in JupyterLab
	$(RUN) boardgames lab my-notebooks

edit: $(VENV) ## Open the book's source notebooks in JupyterLab
	$(RUN) jupyterlab book

outputs: $(VENV) ## Re-run the source notebooks and save clean outputs (NOTEBOOKS=book)
	$(RUN) boardgames.notebook.outputs $(NOTEBOOKS)

translations: $(VENV) ## Bring the catalogues in boardgames/locales up to date, and list what is left to translate
	$(RUN) boardgames.translating

test: AFRESH := --all
test: test-code test-browser ## Run the next four targets, on a book built afresh; -j2 overlaps them

# At a low priority, so that beside the browser they take only the time that it leaves idle.
test-code: $(NODE) $(VENV)
	@nice -n 19 $(MAKE) --no-print-directory -j1 lint test-python test-notebooks

lint: $(NODE) $(VENV) ## Run ruff, mypy, import-linter and ESLint, which holds the site to the oldest browsers
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	.venv/bin/lint-imports --no-cache --no-logo
	node_modules/.bin/eslint --max-warnings 0 .

test-python: $(NODE) $(VENV) ## Run the unit tests and the doctests
	$(RUN) pytest -q -n auto --doctest-modules --doctest-glob README.md boardgames README.md tests --ignore tests/browser --ignore tests/release

test-notebooks: $(VENV) ## Run every notebook and compare its outputs
	$(RUN) pytest -q -n auto --dist loadscope --nbval book

test-browser: book ## Use the site and JupyterLab in Chromium (CHROMIUM=its path), and the site in Firefox and WebKit
	$(RUN) pytest -q -rs -n auto --maxprocesses 4 tests/browser

test-cells: book ## Run every editable cell in the browser, the slow ones too
	THOROUGH=1 $(RUN) pytest -q -rs tests/browser/test_cells.py

test-german: book ## Hold every German table to one screen, through refusals, hints and wrong tries too
	THOROUGH=1 $(RUN) pytest -q -rs -n auto --maxprocesses 4 tests/browser/test_german.py

test-release: book ## Check clean installs, a reader's own book, Notebook 7, marimo, pandas, rebuilds and the released notebooks
	$(PIP) --no-build-isolation -c requirements.txt -e '.[hosts]'
	$(RUN) pytest -q -rs tests/release tests/notebook/test_experiments.py

openspiel: $(VENV) ## Install OpenSpiel, which one test and some benchmarks compare against
	$(PIP) --no-build-isolation -c requirements.txt -e '.[openspiel]'

bench: book openspiel ## Measure the speed and the bots against their targets (ONLY=a module of benchmarks/)
	$(RUN) benchmarks $(ONLY)

clean: ## Remove the built book
	rm -rf book/_build

$(VENV): requirements.txt pyproject.toml
	$(call need,$(PYTHON),Install Python 3.11 or later from https://www.python.org/downloads/)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one, as in: make PYTHON=python3.12")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || { echo "Python's venv module is missing. On Debian or Ubuntu: apt install python3-venv" >&2; exit 1; }
	$(PYTHON) -m venv .venv
	$(PIP) -r requirements.txt
	$(PIP) --no-deps --no-build-isolation -e .
	@touch $@

$(NODE): package-lock.json
	$(call need,npm,Install Node.js 20 or later from https://nodejs.org/)
	npm ci
