PYTHON ?= python3
RUN := .venv
DEV := .venv-dev

.PHONY: site serve test test-quick lint messages scripts compiled

site: $(RUN)/installed
	$(RUN)/bin/papershelf build

serve: $(RUN)/installed
	$(RUN)/bin/papershelf serve

test: compiled
	@command -v chromium-headless-shell || command -v chromium || command -v chromium-browser \
		|| command -v google-chrome || $(DEV)/bin/playwright install chromium
	$(DEV)/bin/pytest -n auto --dist loadfile

# The tests of single layers: no browser, and few whole builds.
test-quick: compiled
	$(DEV)/bin/pytest -n auto --dist loadfile -q $(addprefix tests/,text read catalogue analyse site/citations)

# Tests start the command hundreds of times. Where Python keeps no bytecode, each would compile it all again.
compiled: $(DEV)/installed
	$(DEV)/bin/python -m compileall -q generator

# Brings templates/locales up to date with the strings in the code.
messages: $(DEV)/installed
	$(DEV)/bin/python tests/messages.py

# Formats templates/scripts, and bundles it into templates/static/js. Commit both.
scripts: node_modules/.package-lock.json
	npm run --silent bundle

lint: $(DEV)/installed node_modules/.package-lock.json
	$(DEV)/bin/ruff check
	$(DEV)/bin/ruff format --check
	$(DEV)/bin/mypy
	$(DEV)/bin/lint-imports
	npm run --silent check

$(RUN)/installed: pyproject.toml
	$(PYTHON) -m venv $(RUN)
	$(RUN)/bin/pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(DEV)/installed: pyproject.toml
	$(PYTHON) -m venv $(DEV)
	$(DEV)/bin/pip install --quiet --disable-pip-version-check --editable '.[test,lint]'
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
