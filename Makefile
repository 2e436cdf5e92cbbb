PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint check release constraints

demo: .venv/installed
	$(BIN)/whyfeel explain "Our old beagle died on Sunday."
	$(BIN)/whyfeel explain "The lobby is pretty but the rooms aren't clean."
	$(BIN)/whyfeel explain "omg we got the tickets, sooo excited 🎉"
	$(BIN)/whyfeel analyze examples/reviews.csv --format csv

test: .venv/installed
	$(BIN)/pytest -n 2

# On a workspace that does not exist, so that just what ships is checked. Needs Java.
check: .venv/installed
	$(BIN)/whyfeel --workspace .venv/no-workspace check --strict

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy --strict reasoner/whyfeel

release: .venv/installed
	PYTHON=$(PYTHON) .ci/release

# Pins what is installed now. To upgrade, empty constraints.txt and delete .venv first.
constraints: .venv/installed
	$(BIN)/pip freeze --exclude-editable > constraints.txt

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
