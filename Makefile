PYTHON ?= python3
BIN := .venv/bin
READY := .venv/installed

.PHONY: lab test lint notebooks html bench

# LAB passes options to JupyterLab, as in: make lab LAB="--ip 0.0.0.0 --no-browser"
lab: $(READY)
	$(BIN)/aoc-lab open . $(if $(LAB),-- $(LAB))

test: $(READY)
	$(BIN)/pytest --nbval

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy aoc_helpers.py aoc_input.py aoc_lab benchmarks
	$(BIN)/nbqa mypy notebooks

notebooks: $(READY)
	$(BIN)/python -m aoc_lab.publish.run_notebook

html: $(READY)
	$(BIN)/aoc-lab export $(wildcard notebooks/20*.ipynb) --out site

bench: $(READY)
	$(BIN)/python -m benchmarks $(if $(PLOT),--plot $(PLOT))

$(READY): requirements.txt pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@
