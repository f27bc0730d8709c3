"""Copies examples into the code blocks of Markdown files, so that what the manual shows is what the tests run.

A block is marked by the line `<!-- splice: PATH -->` just before it, with a path from the Markdown file's folder.
`PATH#NAME` takes only the lines between comments that contain `splice: NAME` and `splice: end`.
"""

import argparse
import re
import sys
import textwrap
from pathlib import Path

BLOCK = re.compile(r"(?P<head><!-- splice: (?P<path>[^#\s]+)(?:#(?P<name>\S+))? -->\n```\w*\n).*?^```", re.S | re.M)
MARK = re.compile(r"\bsplice: ([\w-]+)")


def excerpt(source: Path, name: str | None) -> str:
    lines, is_inside = [], name is None
    for line in source.read_text().splitlines(keepends=True):
        if not (mark := MARK.search(line)):
            lines += [line] * is_inside
        elif name and mark[1] in (name, "end"):
            is_inside = mark[1] == name
    if not lines:
        raise SystemExit(f"{source} has no lines marked {name}")
    return textwrap.dedent("".join(lines)).strip("\n") + "\n"


def spliced(page: Path) -> str:
    text = page.read_text()
    result, count = BLOCK.subn(lambda it: it["head"] + excerpt(page.parent / it["path"], it["name"]) + "```", text)
    if count != len(re.findall("^<!-- splice:", text, re.M)):
        raise SystemExit(f"{page} has a splice mark with no code block on the next line")
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="+", type=Path)
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if a block is out of date")
    arguments = parser.parse_args()
    stale = {page: text for page in arguments.pages if (text := spliced(page)) != page.read_text()}
    if arguments.check and stale:
        sys.exit(f"out of date: {', '.join(map(str, stale))}; run make generate")
    for page, text in stale.items():
        page.write_text(text)


if __name__ == "__main__":
    main()
