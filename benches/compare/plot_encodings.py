"""Plots the size of each encoding and its solving time against N, under varisat and cadical."""

import argparse
import json
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import matplotlib.pyplot as plt

SKYQUEEN = Path(__file__).resolve().parents[2] / "target/release/skyqueen"
AT_MOST_ONE = ["pairwise", "sequential", "ladder", "commander", "binary", "bimander", "product"]
LONGEST_RUN = 3.0
ROUNDS = 3

Command = list[str | Path]
# The puzzles of each size, as JSON lines.
Family = dict[int, bytes]


def output(*arguments: str | Path) -> bytes:
    return subprocess.run([SKYQUEEN, *arguments], check=True, capture_output=True).stdout


def seconds(commands: list[Command]) -> float | None:
    """The best time for all of them, or None if one takes too long."""
    times = []
    for _ in range(ROUNDS):
        started = time.perf_counter()
        for command in commands:
            try:
                # Without a pipe to watch, Python would look for the end only every 50 ms.
                ran = subprocess.run(command, stdout=subprocess.PIPE, timeout=LONGEST_RUN, check=False)
            except subprocess.TimeoutExpired:
                return None
            # Each has a solution, which cadical reports as 10.
            assert ran.returncode in (0, 10), command
        times.append(time.perf_counter() - started)
    return min(times)


def measure(family: Family, options: list[str]) -> Iterator[tuple[int, list[float | None]]]:
    """For each size, the mean number of clauses, and the times of varisat and cadical."""
    for size, puzzles in family.items():
        with tempfile.TemporaryDirectory() as name:
            batch = Path(name, "puzzles.jsonl")
            formulas = Path(name, "formulas")
            batch.write_bytes(puzzles)
            output("encode", batch, "--folder", formulas, *options)
            index = [json.loads(line) for line in (formulas / "index.jsonl").read_text().splitlines()]
            varisat = seconds([[SKYQUEEN, "solve", batch, "--engine", "sat", "-j", "1", *options]])
            cadical = seconds([["cadical", "-q", formulas / entry["file"]] for entry in index])
            yield size, [sum(entry["clauses"] for entry in index) / len(index), varisat, cadical]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path)
    picture = parser.parse_args().picture
    queens = {size: output("convert", f"queens:{size}", "--json") for size in (8, 16, 32, 48, 64, 96, 128)}
    towers = {size: output("generate", f"--size={size}", "--count=5", "--seed=1", "--json") for size in range(4, 10)}
    studies = [
        ("Queens", queens, "--at-most-one", AT_MOST_ONE),
        ("Skyscrapers", towers, "--encoding", ["candidates", "compact"]),
    ]
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "skyqueen", "font.family": "sans-serif"})
    figure, rows = plt.subplots(2, 3, figsize=(11, 7), layout="constrained")
    for panels, (puzzle, family, option, choices) in zip(rows, studies, strict=True):
        for choice, marker in zip(choices, "os^vD<>", strict=False):
            points = dict(measure(family, [option, choice]))
            print(puzzle, choice, json.dumps(points), flush=True)
            for column, panel in enumerate(panels):
                panel.plot(list(points), [values[column] for values in points.values()], marker=marker, label=choice)
        for panel, title in zip(panels, ["clauses", "seconds under varisat", "seconds under cadical"], strict=True):
            panel.set(title=f"{puzzle}: {title}", xlabel="N", yscale="log")
            panel.grid(alpha=0.3)
        panels[0].legend()
    figure.savefig(picture, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
