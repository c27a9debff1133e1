PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := .ci/node_modules/.bin
PEER := tests/benchmarks/load/peer
INSTALL = $(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.lock

# tests/conftest.py chooses how many processes. ARGS="-n 0" runs in one, as a debugger needs.
PYTEST = $(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist loadfile --no-loadscope-reorder

.PHONY: run test quick newest bench image-check check wheels format

# Pass options as ARGS, as in: make run ARGS="--host 0.0.0.0"
run: .venv/.run
	$(BIN)/cluehouse serve $(ARGS)

test: .venv/.test
	$(PYTEST) $(ARGS)

quick: .venv/.test
	$(PYTEST) --quick $(ARGS)

# The newest Python that conda-forge has, and the newest Django, whatever pyproject.toml allows.
newest: BIN := .venv/newest/bin
newest: | $(BIN)/pip
	micromamba create --quiet --yes --prefix $(CURDIR)/.venv/newest --channel conda-forge python pip
	$(INSTALL) --editable '.[test]'
	$(BIN)/pip install --quiet --upgrade --no-warn-conflicts django
	$(PYTEST) --quick $(ARGS)

bench: .venv/.bench $(PEER)/node_modules
	$(BIN)/python -m tests.benchmarks.load $(ARGS)

# It needs root on Debian, with buildah and mmdebstrap.
image-check: .venv/.test
	$(BIN)/pytest tests/image/check.py $(ARGS)

check: .venv/.check .ci/node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc --project .ci
	$(NODE_BIN)/tsc --project .ci/tsconfig.worker.json
	$(NODE_BIN)/eslint --config .ci/eslint.config.js */static
	$(NODE_BIN)/stylelint --config .ci/stylelint.config.js '*/static/**/*.css'
	node --test .ci/linters.test.js
	CLUEHOUSE_DATA_DIR=.venv/data $(BIN)/mypy
	CLUEHOUSE_DATA_DIR=.venv/data $(BIN)/cluehouse makemigrations --check --dry-run

wheels: .venv/.check
	$(BIN)/python .ci/wheels.py

format: .venv/.check .ci/node_modules
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NODE_BIN)/biome check --write

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Cluehouse needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv

.venv/.run: requirements.lock pyproject.toml | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

.venv/.test .venv/.bench .venv/.check: .venv/.%: requirements.lock pyproject.toml | $(BIN)/pip
	$(INSTALL) --editable '.[$*]'
	@touch $@

%/node_modules: %/package-lock.json
	npm ci --prefix $* --no-audit --no-fund
	@touch $@
