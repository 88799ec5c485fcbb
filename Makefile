PYTHON ?= python3
BIN := .venv/bin
# uv, where it is in .venv, installs the same versions many times sooner.
INSTALL := $(if $(wildcard $(BIN)/uv),$(BIN)/uv pip install -q --python $(BIN)/python,$(BIN)/pip install -q --no-compile)
SELECTION := --quick
ON_POSTGRESQL_TOO := tests/core/test_either_database.py tests/ratings/test_ledger.py tests/ratings/test_past_events.py \
	tests/tables/test_group_commit.py tests/tournaments/results/test_plain_results.py tests/analysis/test_grades.py

.PHONY: run lan demo test test-lengthy test-all test-sqlite test-postgresql check bench windows lock

run: .venv/installed
	$(BIN)/batak serve $(ARGS)

lan: .venv/installed
	$(BIN)/batak serve --lan $(ARGS)

demo: .venv/installed
	$(BIN)/batak demo $(ARGS)

test: test-sqlite $(if $(ARGS),,test-postgresql)

test-lengthy:
	$(MAKE) test-sqlite SELECTION=--lengthy

test-all:
	$(MAKE) test SELECTION=

# Three workers keep two cores busy, as the tests often wait for a browser or a server.
test-sqlite: .venv/compiled
	$(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder $(or $(ARGS),$(SELECTION))

test-postgresql: .venv/installed-dev
	$(BIN)/pytest --database=postgresql $(or $(ARGS),$(ON_POSTGRESQL_TOO))

check: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm run --silent check

# One at a time, on loopback. Name some to run only those: make bench BENCHMARKS="play pages"
BENCHMARKS := play "play patches" "play churn" "play cpu --processes 2" "play cpu --processes 2 --tables 25" "play cpu --processes 2 --scattered" \
	crashes "crashes --processes 2" results pages large_field pairing roster verify aces backup refusals notices solver duplicate review fair_play windows
bench: .venv/installed-dev
	$(if $(findstring solver,$(BENCHMARKS)),$(INSTALL) endplay)
	for name in $(BENCHMARKS); do echo "== $$name"; timeout 1800 $(BIN)/python -m tests.benchmarks.$$name || exit; done

windows: .venv/installed-dev | $(BIN)/uv
	$(BIN)/python -m league.cli.windows dist

# Needs uv. Run it after changing the dependencies in pyproject.toml.
lock:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.lock
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml --extra dev \
		-c requirements.lock -o requirements-dev.lock

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Batak League needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv

$(BIN)/uv: | $(BIN)/pip
	$(BIN)/pip install -q uv

.venv/installed: requirements.lock pyproject.toml | $(BIN)/pip
	@echo "Installing the locked dependencies into .venv"
	$(INSTALL) -r requirements.lock
	$(INSTALL) --no-deps -e .
	@touch $@

.venv/installed-dev: requirements-dev.lock .venv/installed
	$(INSTALL) -r requirements-dev.lock
	@touch $@

# Once, or each worker of the tests would compile the solver for itself.
.venv/compiled: .venv/installed-dev $(wildcard engine/bots/*/*.py)
	$(BIN)/python -c 'from engine.bots import levels; levels.warm_up()'
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent
