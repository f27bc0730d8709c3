# The C++ SDK. Included by the root Makefile.

export CLANG_FORMAT ?= clang-format-22
CLANG_TIDY ?= clang-tidy-22

CPP_BUILD := cpp/build/$(PROFILE)
CPP_NAME = lurcher-cpp-$(VERSION)-linux-$(shell uname -m)
CPP_SOURCES = $(shell find cpp/examples cpp/include cpp/tests -name '*.[ch]pp')

# $(call cpp_assemble,FOLDER) lays out the headers, libraries and build-system files there.
cpp_assemble = cmake -DPREFIX=$(abspath $(1)) -DLIBRARIES=$(abspath $(OUT)) -DVERSION=$(VERSION) -P cpp/package/assemble.cmake

# $(call cpp_need_header,HEADER,DEBIAN PACKAGE)
cpp_need_header = @echo '\#include <$(1)>' | $(CXX) -std=c++20 -x c++ -M - >/dev/null 2>&1 || \
	{ echo "$(1) is missing: install $(2)" >&2; exit 1; }

.PHONY: generate-cpp check-generated-cpp lint-cpp tools-cpp configure-cpp driver-cpp test-cpp demo-cpp dist-cpp \
	test-package-cpp own-tests-cpp soaker-cpp sanitize-cpp

generate-cpp:
	$(call need,$(CLANG_FORMAT),clang-format-22)
	$(GENERATE) cpp

check-generated-cpp:
	$(call need,$(CLANG_FORMAT),clang-format-22)
	$(GENERATE) cpp -- --check

lint-cpp:
	$(call need,$(CLANG_FORMAT),clang-format-22)
	$(call need,$(CLANG_TIDY),clang-tidy-22)
	$(call cpp_need_header,gtest/gtest.h,libgtest-dev)
	$(call cpp_need_header,nlohmann/json.hpp,nlohmann-json3-dev)
	@$(CLANG_FORMAT) --dry-run --Werror $(CPP_SOURCES)
	printf '%s\n' $(filter %.cpp,$(CPP_SOURCES)) | xargs -P "$$(nproc)" -I FILE $(CLANG_TIDY) --quiet FILE -- \
		-std=c++20 -Wall -Wextra -Wpedantic -Wshadow -Icpp/include -isystem bindings/c/include \
		-DCHILD_PROGRAM='"child"' -DCOMPILER='"c++"' -DMAIN_HEADER='"lurcher.hpp"' -DDEBUG_LIBRARY=true

tools-cpp:
	$(call need,$(CXX),g++ 12 or later)
	$(call need,cmake,cmake)
	$(call need,ninja,ninja-build)

configure-cpp: tools-cpp c-library
	$(call cpp_assemble,$(CPP_BUILD)/prefix)
	cmake -S cpp/tests -B $(CPP_BUILD) -G Ninja -DPROFILE=$(PROFILE) -DCMAKE_PREFIX_PATH=$(abspath $(CPP_BUILD)/prefix) >/dev/null

driver-cpp: configure-cpp
	$(call cpp_need_header,nlohmann/json.hpp,nlohmann-json3-dev)
	cmake --build $(CPP_BUILD) --target driver
	mkdir -p target/drivers
	ln -sf $(abspath $(CPP_BUILD)/driver) target/drivers/cpp

own-tests-cpp: configure-cpp binary
	$(call cpp_need_header,gtest/gtest.h,libgtest-dev)
	$(call cpp_need_header,nlohmann/json.hpp,nlohmann-json3-dev)
	cmake --build $(CPP_BUILD) --target tests child driver
	$(CPP_BUILD)/tests --gtest_brief=1

soaker-cpp: configure-cpp
	cmake --build $(CPP_BUILD) --target child
	mkdir -p target/soakers
	printf '#!/bin/sh\nexec "%s" soak "$$LURCHER_URL"\n' $(abspath $(CPP_BUILD)/child) > target/soakers/cpp
	chmod +x target/soakers/cpp

sanitize-cpp: configure-cpp binary
	$(call cpp_need_header,gtest/gtest.h,libgtest-dev)
	cmake --build $(CPP_BUILD) --target {tests,child}_{address,thread}
	cpp/tests/sanitize.sh $(CPP_BUILD)

test-cpp: own-tests-cpp vectors-cpp leaks-cpp sanitize-cpp

demo-cpp: configure-cpp
	cmake --build $(CPP_BUILD) --target orders
	$(CPP_BUILD)/orders

dist-cpp: tools-cpp c-library
	rm -rf cpp/build/$(CPP_NAME)
	$(call cpp_assemble,cpp/build/$(CPP_NAME))
	install -Dm644 -t cpp/build/$(CPP_NAME)/share/doc/lurcher LICENSE cpp/README.md
	install -Dm644 -t cpp/build/$(CPP_NAME)/share/doc/lurcher/examples cpp/examples/*
	install -Dm644 -t cpp/build/$(CPP_NAME)/share/lurcher/vectors $(VECTOR_FILES)
	mkdir -p dist
	tar -czf dist/$(CPP_NAME).tar.gz --dereference --owner=0 --group=0 --sort=name -C cpp/build $(CPP_NAME)

test-package-cpp: dist-cpp
	$(call need,pkg-config,pkg-config)
	cpp/tests/install.sh dist/$(CPP_NAME).tar.gz $(VECTOR_FILES)
