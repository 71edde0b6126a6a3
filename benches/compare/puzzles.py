"""Puzzle sets with known answers."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Puzzle = dict[str, Any]

SIDES = ("top", "bottom", "left", "right")
FIXTURES = Path(__file__).resolve().parents[2] / "fixtures"


@dataclass(frozen=True)
class Work:
    """Some puzzles, how many solutions to look for (None is all), and how many each must give."""

    name: str
    puzzles: list[Puzzle]
    limit: int | None
    expected: list[int]

    def as_json_lines(self) -> str:
        return "".join(json.dumps(puzzle) + "\n" for puzzle in self.puzzles)

    def is_classic_skyscrapers(self) -> bool:
        rules = ("parks", "sums", "diagonals", "boxes")
        return all(p["kind"] == "skyscrapers" and not any(p.get(rule) for rule in rules) for p in self.puzzles)

    def is_blocked_queens(self) -> bool:
        return all("blocked" in p and "placed" not in p and "regions" not in p for p in self.puzzles)


def load(name: str) -> Work:
    """Reads `queens:N`, a fixture's name or a path, and picks the strongest job that its answers can check."""
    if name.startswith("queens:"):
        size = int(name.removeprefix("queens:"))
        total = int((FIXTURES / "queens-counts.tsv").read_text().splitlines()[size].split()[1])
        return Work(name, [{"kind": "queens", "size": size}], None, [total])
    path = Path(name) if name.endswith(".jsonl") else FIXTURES / f"{name}.jsonl"
    puzzles = [json.loads(line) for line in path.read_text().splitlines()]
    answers = [puzzle.pop("meta") for puzzle in puzzles]
    if any("count" not in answer for answer in answers):
        return Work(path.stem, puzzles, 1, [int(answer["solvable"]) for answer in answers])
    counts = [answer["count"] for answer in answers]
    return Work(path.stem, puzzles, 2 if set(counts) == {1} else None, counts)
