# lurcher-wire against the official codec of each protocol, and the fuzz targets. Included by interop/rules.mk.

CODECS := interop/codec-0.11/Cargo.toml interop/codec-0.12/Cargo.toml

# $(call each_codec,CARGO COMMAND,ARGUMENTS FOR WHAT IT RUNS)
each_codec = for manifest in $(CODECS); do \
	cargo $(1) --locked --quiet --manifest-path $$manifest --target-dir target -- $(2); done

.PHONY: test-codecs lint-codecs

test-codecs:
	$(call each_codec,test --test oracle)

lint-codecs:
	for manifest in $(CODECS) fuzz/Cargo.toml; do cargo fmt --manifest-path $$manifest --check; done
	$(call each_codec,clippy --all-targets,-D warnings)
	cargo clippy --locked --quiet --manifest-path fuzz/Cargo.toml --target-dir target --no-default-features -- -D warnings
