"""Times the search for one solution of each solvable puzzle beside cadical, with a cap on every run."""

import argparse
import json

from puzzles import load
from solvers import on_the_processor, timed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", help="a fixture's name, or a .jsonl path")
    parser.add_argument("--skyqueen", default="target/release/skyqueen", metavar="BINARY")
    parser.add_argument("--release", metavar="BINARY", help="another build of skyqueen, to compare with")
    parser.add_argument("--cap", type=int, default=10, metavar="SECONDS")
    options = parser.parse_args()
    solve = ["solve", "--json", "--timeout", str(options.cap)]
    commands = {"auto": [options.skyqueen, *solve], "cadical": ["cadical", "-q", "-n", "-t", str(options.cap)]}
    if options.release:
        commands["release"] = [options.release, *solve]
    totals = dict.fromkeys(commands, 0.0)
    print(f"{'':32}", *(f"{name:>8}" for name in commands))
    for puzzle in load(options.set).puzzles:
        text = json.dumps(puzzle)
        formula = timed([options.skyqueen, "encode"], text)[1]
        times = []
        for name, command in commands.items():
            seconds, output = on_the_processor(command, formula if name == "cadical" else text)
            if not any(word in output for word in ('"solved"', '"undecided"', "s SATISFIABLE", "UNKNOWN")):
                raise SystemExit(f"{name} gave a wrong answer on {puzzle['id']}")
            times.append(min(seconds, options.cap))
            totals[name] += times[-1]
        print(f"{puzzle['id']:32}", *(f"{seconds:8.2f}" for seconds in times), flush=True)
    print(f"{'in all':32}", *(f"{seconds:8.2f}" for seconds in totals.values()))


if __name__ == "__main__":
    main()
