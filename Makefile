PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint

demo: .venv/installed
	$(BIN)/whyfeel explain "Our old beagle died on Sunday."
	$(BIN)/whyfeel explain "The lobby is pretty but the rooms aren't clean."
	$(BIN)/whyfeel explain "omg we got the tickets, sooo excited 🎉"
	$(BIN)/whyfeel analyze examples/reviews.csv --format csv

test: .venv/installed
	$(BIN)/pytest

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict reasoner/whyfeel

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
