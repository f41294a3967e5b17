"""Summaries that the benchmarks print."""

from math import ceil
from statistics import median


def p99(values):
    return sorted(values)[ceil(0.99 * len(values)) - 1]


def spread(milliseconds):
    return f"{median(milliseconds):.2f} / {p99(milliseconds):.2f}"


def row(name, *cells):
    print(f"{name:<44}" + "".join(f"{cell:>18}" for cell in cells), flush=True)


def heading(name, *cells):
    print()
    row(name, *cells)
