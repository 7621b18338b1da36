PYTHON ?= python3
BIN = .venv/bin
PIP = $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test lint bench schema

run: .venv/.run
	$(BIN)/legwork serve --demo $(ARGS)

test: .venv/.test
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal -m "not thorough" $(ARGS)

lint: .venv/.test .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint templates --lint
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings

bench: .venv/.test
	$(BIN)/python -m bench $(ARGS)

schema: .venv/.run
	$(BIN)/legwork spectacular --validate --fail-on-warn --file docs/openapi.yaml

.venv/.run: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("Legwork needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	touch $@

.venv/.test .venv/.lint: .venv/.%: .venv/.run
	$(PIP) --editable ".[$*]"
	touch $@
