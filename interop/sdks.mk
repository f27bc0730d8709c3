# The official Rust SDKs against `lurcher serve`. Their two workspaces build into one directory, and their lock files
# name the same versions, so the second reuses nearly all of the first's dependencies.

SDKS := interop/sdk-0.11 interop/sdk-0.12
SDKS_CARGO := CARGO_TARGET_DIR=$(CURDIR)/target/sdks cargo

.PHONY: build-sdks test-sdks lint-sdks

build-sdks:
	for sdk in $(SDKS); do $(SDKS_CARGO) test --locked --quiet --no-run --manifest-path $$sdk/Cargo.toml; done

test-sdks: binary
	for sdk in $(SDKS); do $(SDKS_CARGO) test --locked --quiet --manifest-path $$sdk/Cargo.toml; done

# Clippy runs as the compiler of a test build, since `cargo clippy` would check every dependency a second time.
lint-sdks:
	for sdk in $(SDKS); do \
	  cargo fmt --check --manifest-path $$sdk/Cargo.toml; \
	  RUSTC_WORKSPACE_WRAPPER=clippy-driver $(SDKS_CARGO) rustc --locked --quiet --manifest-path $$sdk/Cargo.toml \
	    --test workout -- -D warnings; \
	done
