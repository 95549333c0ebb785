PYTHON ?= python3
VENV ?= .venv
JOBS ?= 2
BIN := $(VENV)/bin
LOWEST := $(VENV)/lowest

# The install is a tree of links to the source files, so edits show at once and only a new or
# removed file needs another. The stamp is named after the list of files for that reason.
FILES := $(shell find dsl grammar codegen cards -type f ! -name '*.pyc' | LC_ALL=C sort | cksum | cut -d' ' -f1)
INSTALLED := $(VENV)/installed-$(FILES)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --config-settings editable_mode=strict
LINKS := $(wildcard build/__editable__.cardlang-*)

.PHONY: test test-lowest lint bench demo docs install clean

test: install $(VENV)/dev-tools
	$(BIN)/python -m pytest -n $(JOBS) $(ARGS)

# Every dependency at the lower bound that pyproject.toml gives it, in an environment of its own.
test-lowest: $(LOWEST)/bin/python
	sed -nE 's/^ +"([A-Za-z0-9_-]+)(\[[a-z]+\])?>=([0-9.]+)",$$/\1==\3/p' pyproject.toml > $(LOWEST)/bounds.txt
	rm -rf build/lib
	$(LOWEST)/bin/python -m pip install --quiet --disable-pip-version-check --constraint $(LOWEST)/bounds.txt '.[dev]'
	$(LOWEST)/bin/python -m pytest -n $(JOBS) $(ARGS)

lint: install $(VENV)/dev-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy -p cardlang
	$(BIN)/lint-imports --no-cache

bench: install $(VENV)/bench-tools
	$(BIN)/python -m tests.bench $(ARGS)

demo: install
	$(BIN)/cardlang compile cards/gundam-war/sets/house.yaml -o build/house.py
	$(BIN)/cardlang test cards/gundam-war/scenarios/demo.yaml --verbose

docs: install
	rm -f docs/rules/*.md
	$(BIN)/python -m cardlang.tools.lint.pages docs/rules

install: $(INSTALLED)

clean:
	rm -rf $(VENV) build dist *.egg-info

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(LOWEST)/bin/python: | $(BIN)/python
	$(PYTHON) -m venv $(LOWEST)

$(INSTALLED): pyproject.toml setup.py $(if $(LINKS),,relink) | $(BIN)/python
	rm -f $(VENV)/installed-*
	$(INSTALL) --editable .
	$(BIN)/python -m compileall -q build/__editable__.cardlang-*
	touch $@

$(VENV)/dev-tools: pyproject.toml | $(INSTALLED)
	$(INSTALL) --editable '.[dev]'
	touch $@

$(VENV)/bench-tools: pyproject.toml | $(INSTALLED)
	$(INSTALL) --editable '.[bench]'
	touch $@

.PHONY: relink
