.PHONY: bench bench-processor bench-storage

# SERVER=lurcher uses `lurcher serve` even where iggy-server is on PATH.
bench:
	$(MAKE) PROFILE=release install-both-pythons
	LURCHER_BIN=$(CURDIR)/target/release/lurcher PYTHONPATH=interop/python $(VENV)/bin/python bench/python_sdks.py $(SERVER)

# OPTIONS="--messages 1000 --runs 1" makes it short, and BENCH_PROFILE=dev skips the optimised build.
BENCH_PROFILE ?= release
BENCH_OUT = $(CURDIR)/target/$(BENCH_PROFILE:dev=debug)
bench-processor:
	$(MAKE) PROFILE=$(BENCH_PROFILE) install-both-pythons
	cargo build --locked --quiet --profile $(BENCH_PROFILE) -p lurcher-bench-processor
	LURCHER_BIN=$(BENCH_OUT)/lurcher PYTHONPATH=interop/python $(VENV)/bin/python bench/processing.py \
		--rust $(BENCH_OUT)/lurcher-bench-processor $(OPTIONS)

# OPTIONS goes to the program, as in OPTIONS="--sizes 100MB,1GB --only sizes". OPTIONS=--help lists them.
bench-storage:
	$(call need,cargo,Rust 1.95 or later)
	cargo build --locked --quiet --release -p lurcher-cli -p lurcher-bench-storage
	target/release/lurcher-bench-storage --lurcher target/release/lurcher $(OPTIONS)
