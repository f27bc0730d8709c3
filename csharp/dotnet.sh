#!/usr/bin/env bash
# Runs a .NET 10 SDK with no telemetry and no servers left behind: the one on PATH, or else one in .tools/dotnet.
set -euo pipefail

tools=$(cd "$(dirname "$0")/.." && pwd)/.tools/dotnet

export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
export DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_ADD_GLOBAL_TOOLS_TO_PATH=false DOTNET_LTTNG=0
export DOTNET_CLI_USE_MSBUILD_SERVER=0 MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
export MSBUILDTERMINALLOGGER=off
# So that the SDK does not need ICU.
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY=false

if [[ $'\n'$(dotnet --list-sdks 2>/dev/null) == *$'\n10.'* ]]; then
    exec dotnet "$@"
fi

if [[ ! -e $tools/.installed ]]; then
    if ! command -v micromamba >/dev/null; then
        echo "The .NET 10 SDK is missing: install it (https://dot.net), or install micromamba to have it fetched" >&2
        exit 1
    fi
    rm -rf "$tools"
    micromamba create --yes --quiet --prefix "$tools" --channel conda-forge dotnet-sdk=10.0.401 >&2
    touch "$tools/.installed"
fi
export DOTNET_ROOT=$tools/lib/dotnet
export PATH=$DOTNET_ROOT:$PATH
exec dotnet "$@"
