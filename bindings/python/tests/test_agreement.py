"""The same seeded requests get the same results from the command line and both packages. `bindings/test` runs this."""

import inspect
import json
import os
import random
import re
import subprocess
import warnings

import skyqueen

RECIPES = [
    {"size": 4},
    {"size": 5, "difficulty": "medium"},
    {"size": 6, "difficulty": "hard"},
    {"size": 5, "parks": 1, "sums": True},
    {"size": 6, "kind": "queens", "regions": True},
    {"size": 7, "kind": "queens", "placed": 1, "blocked": 6},
]


def requests(chance):
    """Each is a job, a puzzle, an answer and options."""
    for recipe in RECIPES:
        options = {**recipe, "count": 3, "seed": chance.randrange(10**9)}
        yield "generate", None, None, options
        for puzzle in skyqueen.generate(**options):
            keys = puzzle.to_dict()
            solution = puzzle.solve()
            if puzzle.kind == "skyscrapers" and chance.random() < 0.4:
                keys["top"][chance.randrange(puzzle.size)] = chance.choice([0, 4, 5, 99])
            if puzzle.kind == "skyscrapers":
                answer = [[chance.choice([0, 0, *[cell] * 9, 1]) for cell in row] for row in solution]
            else:
                answer = chance.choice([solution or [], chance.sample(range(puzzle.size), puzzle.size)])
            engine = {"engine": chance.choice(["auto", "sat", "backtrack"])}
            yield from ((job, keys, None, engine) for job in ("solve", "count", "check"))
            yield from ((job, keys, None, {}) for job in ("hint", "explain", "grade"))
            yield from ((job, keys, answer, {}) for job in ("check", "hint"))
            yield "clauses", keys, None, {"at_most_one": chance.choice(["pairwise", "ladder", "product"])}


def from_python(job, keys, answer, options):
    try:
        if job == "generate":
            return [puzzle.to_dict() for puzzle in skyqueen.generate(**options)]
        result = getattr(skyqueen.read(keys), job)(*([] if answer is None else [answer]), **options)
        return result.to_dict() if hasattr(result, "to_dict") else result
    except skyqueen.Error as error:
        return error.code


def from_the_command_line(job, keys, answer, options):
    flags = [f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}") for name, value in options.items()]
    given = [json.dumps(each) for each in (keys, answer) if each is not None]

    def lines(*command):
        ran = subprocess.run([os.environ["SKYQUEEN"], *command, *given, *flags], capture_output=True, text=True)
        return ran.stdout.splitlines()

    if job == "clauses" and (dimacs := lines("encode")):
        return [[int(word) for word in line.split()[:-1]] for line in dimacs if line[0] not in "cp"]
    if job == "generate":
        return [json.loads(line) for line in lines(job, "--json")]
    result = json.loads(lines("solve" if job == "clauses" else job, "--json")[0])
    if "code" in result:
        return result["code"]
    return result["count"] if job == "count" else next(iter(result["solutions"]), None) if job == "solve" else result


def test_all_three_agree():
    with warnings.catch_warnings(action="ignore"):
        asked = list(requests(random.Random(1)))
        expected = [from_python(*request) for request in asked]
    node = subprocess.run(
        ["node", "answer.mjs"], input=json.dumps(asked), stdout=subprocess.PIPE, text=True, check=True
    )
    for request, ours, theirs in zip(asked, expected, json.loads(node.stdout), strict=True):
        assert ours == theirs == from_the_command_line(*request), request
    statuses = {result["status"] for result in expected if isinstance(result, dict)}
    assert statuses >= {"unique", "ambiguous", "unsolvable", "correct", "partial", "wrong", "explained"}


def test_keywords_are_named_as_the_command_lines_options():
    commands = {"solutions": "solve", "stats": "count", "clauses": "encode", "names": "encode"}
    methods = ["solve", "count", "check", "hint", "explain", "grade", "decode", *commands]
    for call in [skyqueen.generate, *(getattr(skyqueen.Puzzle, name) for name in methods)]:
        command = commands.get(call.__name__, call.__name__)
        options = re.findall(
            r"--([a-z-]+)", subprocess.check_output([os.environ["SKYQUEEN"], command, "-h"], text=True)
        )
        parameters = inspect.signature(call).parameters.values()
        keywords = {each.name.replace("_", "-") for each in parameters if each.kind is each.KEYWORD_ONLY}
        assert keywords <= set(options), call
