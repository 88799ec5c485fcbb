PYTHON ?= python3
BIN := .venv/bin

.PHONY: run lan test check lock

run: .venv/installed
	$(BIN)/batak serve $(ARGS)

lan: .venv/installed
	$(BIN)/batak serve --lan $(ARGS)

# Three workers keep two cores busy, as the tests often wait for a browser or a server.
test: .venv/installed-dev
	$(BIN)/pytest -n 3 --dist loadfile $(ARGS)

check: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm run --silent check

# Needs uv. Run it after changing the dependencies in pyproject.toml.
lock:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.lock
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml --extra dev \
		-c requirements.lock -o requirements-dev.lock

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Batak League needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv

.venv/installed: requirements.lock pyproject.toml | $(BIN)/pip
	@echo "Installing the locked dependencies into .venv"
	$(BIN)/pip install -q --no-compile -r requirements.lock
	$(BIN)/pip install -q --no-deps -e .
	@touch $@

.venv/installed-dev: requirements-dev.lock .venv/installed
	$(BIN)/pip install -q --no-compile -r requirements-dev.lock
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent
