# The manual's generated parts. Included by the root Makefile.

SPLICE = python3 docs/splice.py $$(git ls-files '*.md')

.PHONY: generate-docs check-generated-docs lint-docs

generate-docs:
	$(GENERATE) docs
	$(SPLICE)

check-generated-docs:
	$(GENERATE) docs -- --check
	$(SPLICE) --check

lint-docs: $(PYTHON_TOOLS)
	$(VENV)/bin/ruff check --no-cache --config python/pyproject.toml docs/*.py
	$(VENV)/bin/ruff format --no-cache --check --config python/pyproject.toml docs/*.py
	$(VENV)/bin/mypy --strict --cache-dir .tools/mypy-interop docs/*.py
	python3 docs/links.py $$(git ls-files '*.md')
