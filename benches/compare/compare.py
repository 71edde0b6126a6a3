"""Times skyqueen beside other solvers: the same puzzles, one thread each, runs interleaved, answers checked."""

import argparse
import importlib.util
import shutil
import subprocess

import solvers
from puzzles import Work, load
from solvers import Runner

DEFAULT_SETS = ["towers-7", "towers-9", "minimal-12", "all-clues-9", "all-clues-7", "queens-blocked-40", "queens:10"]

ENGINES = ("auto", "backtrack", "sat")

# Past this many solutions, listing them one by one takes minutes.
MOST_LISTED = 20_000


def contenders(work: Work, options: argparse.Namespace) -> dict[str, Runner]:
    """Every solver that is at hand and can do this work."""
    size = max(puzzle["size"] for puzzle in work.puzzles)
    can_list = sum(work.expected) <= MOST_LISTED
    engines = [engine for engine in ENGINES if engine not in options.skip and (can_list or engine != "sat")]
    found = {engine: solvers.skyqueen(options.skyqueen, engine) for engine in engines}
    if options.release:
        found |= {f"release {engine}": solvers.skyqueen(options.release, engine) for engine in engines}
    if can_list:
        if work.limit == 1 and shutil.which("cadical"):
            found["cadical"] = solvers.dimacs_solver(options.skyqueen, ["cadical", "-q"])
        if work.limit != 1 and shutil.which("picosat"):
            found["picosat"] = solvers.dimacs_solver(options.skyqueen, ["picosat", "--all"])
        if (work.is_classic_skyscrapers() or work.is_blocked_queens()) and importlib.util.find_spec("ortools"):
            found["cp-sat"] = importlib.import_module("cp_sat").run
    if work.is_classic_skyscrapers() and size <= 9 and options.wang:
        found["wang"] = solvers.wang(options.wang)
    if work.is_classic_skyscrapers() and size <= 16 and can_list and options.iss:
        found["iss"] = solvers.iss(options.iss)
    if all("regions" in puzzle for puzzle in work.puzzles) and size <= 16 and work.limit == 2 and options.qsolve:
        found["qsolve"] = solvers.qsolve(options.qsolve)
    for built_for, binary in options.kluev:
        if work.name == f"queens:{built_for}":
            found["kluev"] = solvers.kluev(binary)
    return {name: runner for name, runner in found.items() if name not in options.skip}


def compare(work: Work, runners: dict[str, Runner], rounds: int) -> None:
    best = dict.fromkeys(runners, float("inf"))
    for _ in range(rounds):
        for name in list(best):
            try:
                seconds, counts = runners[name](work)
            except subprocess.TimeoutExpired:
                print(f"{name} takes over {solvers.MOST_SECONDS} s on {work.name}")
                del best[name]
                continue
            if counts != work.expected:
                raise SystemExit(f"{name} gave a wrong answer on {work.name}")
            best[name] = min(best[name], seconds)
    print(f"{work.name}: {len(work.puzzles)} puzzles, limit {work.limit}")
    for name, seconds in best.items():
        ratios = "".join(f"{seconds / best[engine]:10.2f}x {engine}" for engine in ENGINES if engine in best)
        print(f"  {name:18}{1000 * seconds / len(work.puzzles):12.3f} ms each{ratios}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=DEFAULT_SETS, help="fixture names, .jsonl paths, or queens:N")
    parser.add_argument("--skyqueen", default="target/release/skyqueen", metavar="BINARY")
    parser.add_argument("--release", metavar="BINARY", help="another build of skyqueen, to compare with")
    parser.add_argument("--iss", metavar="FOLDER", help="a checkout of sigh/Interactive-Sudoku-Solver; needs Node")
    parser.add_argument("--wang", metavar="BINARY", help="a build of TonyCongqianWang/SkyscraperSolver")
    parser.add_argument("--qsolve", metavar="BINARY", help="a build of dschafer/qsolve")
    parser.add_argument(
        "--kluev",
        nargs=2,
        action="append",
        default=[],
        metavar=("N", "BINARY"),
        help="a build of EvgenyKluev/N-Queens-Count-Sol for size N",
    )
    parser.add_argument("--skip", action="append", default=[], metavar="SOLVER", help="leave this solver out")
    parser.add_argument("--rounds", type=int, default=3, help="each solver's best round counts")
    options = parser.parse_args()
    for work in map(load, options.sets):
        compare(work, contenders(work, options), options.rounds)


if __name__ == "__main__":
    main()
