"""Figures as Markdown tables."""

from collections.abc import Iterable, Iterator

from arena import Figures
from rows import LATENCY_ROW, TARGETS


def number(value: float) -> str:
    """Three significant digits."""
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:g}"


def print_table(title: str, heads: list[str], lines: Iterable[list[str]]) -> None:
    print(f"\n### {title}\n")
    for cells in heads, ["---"] * len(heads), *lines:
        print("| " + " | ".join(cells) + " |", flush=True)


def _comparisons(row: str, name: str, figures: dict[str, Figures]) -> Iterator[str]:
    for (ours, other), targets in TARGETS.items():
        if ours == name and other in figures:
            mine, theirs, target = figures[name], figures[other], targets.get(row)
            ratio = mine.p50_us / theirs.p50_us if row == LATENCY_ROW else mine.rate / theirs.rate
            text = f"{number(ratio)}x {other}" + ("'s p50" if row == LATENCY_ROW else "")
            if target:
                is_met = ratio <= target if row == LATENCY_ROW else ratio >= target
                text += f" ({'meets' if is_met else 'MISSES'} {target:g})"
            yield text


def print_figures(title: str, row: str, figures: dict[str, Figures]) -> None:
    heads = ["", "Messages a second", "Range", "p50, µs", "p99, µs", "CPU, µs a message", "Peak MB", "Ratios"]
    lines = (
        [
            name,
            number(it.rate),
            f"{it.slowest / it.rate - 1:+.0%} {it.fastest / it.rate - 1:+.0%}",
            *map(number, (it.p50_us, it.p99_us, it.cpu_us, it.peak_mb)),
            ", ".join(_comparisons(row, name, figures)),
        ]
        for name, it in figures.items()
    )
    print_table(title, heads, lines)
