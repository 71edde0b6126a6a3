import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import skyqueen

PAGE = Path(__file__).parents[3] / "docs/python.md"


@pytest.fixture
def manual(tmp_path, monkeypatch):
    """All the page's code in one file, beside the reader's own solver."""
    path = tmp_path / "test_page.py"
    path.write_text("\n".join(re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL)))
    (tmp_path / "mine.py").write_text("import skyqueen\ndef solve(keys): return skyqueen.read(keys).solve()")
    monkeypatch.syspath_prepend(tmp_path)
    return path


def test_pytest_passes_a_right_solver_and_says_what_is_wrong_with_another(manual):
    def pytest_says():
        command = [sys.executable, "-B", "-m", "pytest", "-q", manual]
        return subprocess.run(command, capture_output=True, text=True, cwd=manual.parent).stdout

    assert "20 passed" in pytest_says()
    manual.with_name("mine.py").write_text("def solve(keys): return [[1] * keys['size']] * keys['size']")
    assert re.search(r"breaks the rules.*20 failed", pytest_says(), re.DOTALL)


def test_the_sets_share_no_puzzle_and_only_a_whole_answer_scores(manual, capsys):
    page = runpy.run_path(str(manual), run_name="__main__")
    assert re.search(r"pairwise \d+ \d+ \[.*\nsequential \d+ \d+ \[", capsys.readouterr().out)
    assert len({*page["train"], *page["test"]}) == 120
    for puzzle, example in zip(page["train"][::10], page["examples"][::10], strict=True):
        assert example["prompt"] == puzzle.prompt() and len(example["trace"]) > 5
        assert puzzle.id not in example["prompt"] and puzzle.meta["version"] == skyqueen.__version__
        rows = puzzle.solve()
        in_words = "\n".join(" ".join(map(str, row)) for row in rows)
        assert [puzzle.score(reply) for reply in (rows, in_words, f"So \\boxed{{{rows}}}.")] == [1, 1, 1]
        unfinished = [[[0] * 5] * 5, [*rows[:4], [0] * 5], rows[:4], str(puzzle), example["prompt"]]
        for reply in ("", None, [], object(), float("nan"), "\ud800", b"\x89PNG\r\n\x1a\n", *unfinished):
            assert puzzle.score(reply) == 0
