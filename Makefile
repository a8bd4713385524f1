BIN := .venv/bin
START := sh tools/start.sh
WORKERS ?= 4

.PHONY: run setup demo doctor test lint bench chaos screenshots contact-sheet pins wheels dev

run:  ## Start the bot; without BOT_TOKEN, open the playground
	@exec $(START) run --or-demo

setup demo doctor:
	@exec $(START) $@

test: lint  ## Lint, types and every test
	$(BIN)/python -m pytest -n $(WORKERS) --dist worksteal $(ARGS)

lint: dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/python -m mypy
	$(BIN)/python $(BIN)/lint-imports

bench: dev  ## Taps a second, against a stock python-telegram-bot application
	$(BIN)/python -m benchmarks.taps $(ARGS)

chaos: dev  ## The long run under faults and kills
	$(BIN)/python -m tests.chaos $(ARGS)

screenshots: dev
	$(BIN)/python -m tools.screenshots $(ARGS)

contact-sheet:
	@$(START) --install
	$(BIN)/python -m tools.contact_sheet $(ARGS)

pins:  ## Pin the newest versions that pyproject.toml allows
	tools/pin-versions

wheels: dev  ## Check that every pin has a wheel for each Python and system that we name
	$(BIN)/python -m tools.check_wheels

dev:
	@$(START) --install dev
	@tools/install-system-packages
