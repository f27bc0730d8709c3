"""Prints every public name of the package with its signature, as recorded in api.txt."""

from collections.abc import Iterator
from pathlib import Path

import griffe

PROTOCOLS = {f"__{name}__" for name in ("enter", "exit", "iter", "next", "aenter", "aexit", "aiter", "anext", "await")}


def signature(function: griffe.Function) -> Iterator[str]:
    """Each keyword has a line of its own, so that a new option is a change of one line."""
    parameters = [it for it in function.parameters if it.name != "self"]
    keywords = [it for it in parameters if it.kind is griffe.ParameterKind.keyword_only]
    stars = {griffe.ParameterKind.var_positional: "*", griffe.ParameterKind.var_keyword: "**"}

    def spell(it: griffe.Parameter) -> str:
        if it.kind in stars:
            return f"{stars[it.kind]}{it.name}: {it.annotation}"
        return f"{it.name}: {it.annotation}" + ("" if it.default is None else f" = {it.default}")

    yield f"({', '.join(spell(it) for it in parameters if it not in keywords)}) -> {function.returns}"
    yield from (f"(*, {spell(it)})" for it in keywords)


def describe_class(path: str, cls: griffe.Class) -> Iterator[str]:
    bases = [str(base) for base in cls.bases if not str(base).startswith("_")]
    decorators = [f" @{it.value}" for it in cls.decorators if "dataclass" in str(it.value)]
    yield f"{path}: class({', '.join(bases)}){''.join(decorators)}"
    if decorators and "kw_only=True" not in decorators[0]:
        positional = [it.name for it in cls.parameters if it.kind is not griffe.ParameterKind.keyword_only]
        yield f"{path}({', '.join(positional[1:])})"
    for name, member in sorted(cls.all_members.items()):
        is_shown = member.inherited and member.canonical_path.split(".")[-2] in bases
        if (name in PROTOCOLS or not name.startswith("_")) and not is_shown:
            yield from describe(f"{path}.{name}", member)


def describe(path: str, member: griffe.Object | griffe.Alias) -> Iterator[str]:
    it = member.final_target if isinstance(member, griffe.Alias) else member
    if isinstance(it, griffe.Module):
        for name in sorted(map(str, it.exports or ())):
            yield from describe(f"{path}.{name}", it[name])
    elif isinstance(it, griffe.Class):
        yield from describe_class(path, it)
    elif isinstance(it, griffe.Function):
        first, *keywords = signature(it)
        yield f"{path}{first}" + " [async]" * ("async" in it.labels)
        yield from (path + keyword for keyword in keywords)
    elif isinstance(it, griffe.Attribute):
        # A variant, such as `HeaderValue.U8`, is declared as the name of its private class.
        if variant := it.module.classes.get(str(it.value).strip("'")):
            fields = ", ".join(f"{field.name}: {field.annotation}" for field in list(variant.parameters)[1:])
            yield f"{path}({fields})"
        else:
            yield path + (f": {it.annotation}" if it.annotation else "") + (f" = {it.value}" if it.value else "")


if __name__ == "__main__":
    package = griffe.load("lurcher", search_paths=[Path(__file__).parents[1] / "src"], allow_inspection=False)
    print("\n".join(describe("lurcher", package)).replace("_types.", ""))
