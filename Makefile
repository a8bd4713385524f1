BIN := .venv/bin
WORKERS ?= 3

.PHONY: run setup demo doctor test lint bench chaos screenshots contact-sheet pins wheels dev

run: .venv/run.stamp  ## Start the bot; without BOT_TOKEN, open the playground
	@exec $(BIN)/sleeping-queens run --or-demo

setup demo doctor: .venv/run.stamp
	@exec $(BIN)/sleeping-queens $@

test: lint  ## Lint, types and every test
	$(BIN)/pytest -n $(WORKERS) --dist worksteal $(ARGS)

lint: dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: dev  ## Taps a second, against a stock python-telegram-bot application
	$(BIN)/python -m benchmarks.taps $(ARGS)

chaos: dev  ## The long run under faults and kills
	$(BIN)/python -m tests.chaos $(ARGS)

screenshots: dev
	$(BIN)/python -m tools.screenshots $(ARGS)

contact-sheet: .venv/run.stamp
	$(BIN)/python -m tools.contact_sheet $(ARGS)

pins:  ## Pin the newest versions that pyproject.toml allows
	tools/pin-versions

wheels: dev  ## Check that every pin has a wheel for each Python and system that we name
	$(BIN)/python -m tools.check_wheels

dev: .venv/dev.stamp
	@tools/install-system-packages

.venv/run.stamp: pyproject.toml constraints.txt
	@tools/install-python-packages .
	@touch $@

.venv/dev.stamp: pyproject.toml constraints.txt
	@tools/install-python-packages '.[dev]'
	@touch $@ .venv/run.stamp
