// `bindings/test` runs this where the packed package is installed, with the checkout's path in CHECKOUT.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { book, generate, otherReadings, queens, read, readAll } from "skyqueen";

const FIVE = "5:3//2/2//////3/2//2//2////4/2";
const file = (path) => readFileSync(`${process.env.CHECKOUT}/${path}`);

test("the manual's example runs", () => {
  const [, input] = /```js\n(.*?)```/s.exec(file("docs/javascript.md"));
  assert.match(`${execFileSync("node", ["--input-type=module"], { input })}`, /^correct .+\n92\n(6:.+\n){3}$/);
});

test("text, an object and bytes are read", () => {
  const puzzle = read(FIVE);
  for (const source of [puzzle.toDict(), JSON.stringify(puzzle), `${puzzle}`, Buffer.from(`  ${FIVE}`).subarray(2)]) {
    assert.ok(read(source).equals(puzzle));
  }
  assert.ok(!puzzle.equals(queens(5)));
});

test("a batch can pass over a bad puzzle, and notes are heard", () => {
  const batch = `${FIVE}\nqueens:0\nqueens:6\n`;
  const heard = [];
  assert.equal([...readAll(batch, { onError: (error) => heard.push(error.message) })].length, 2);
  read("4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2", { onNote: (note) => heard.push(note.code) });
  assert.match(heard.join(), /^line 2.*,assumed$/);
  assert.throws(() => [...readAll(batch)], /line 2/);
});

test("a doubt is settled by an option, and a picture in doubt is not answered", () => {
  const lists = "0 0 2 4 0\n0 2 0 0 0\n3 0 1 0 0\n0 4 0 0 2";
  assert.throws(() => read(lists), { code: "doubtful" });
  const { options } = otherReadings(lists).find(({ label }) => label === "Read as top, left, bottom, right");
  assert.ok(read(lists, options).equals(read(lists, { sides: "top,left,bottom,right" })));

  const puzzle = read(file("tests/pictures/photo-5.jpg"), { diagonals: true, onNote: () => {} });
  assert.ok(puzzle.doubt && puzzle.draw());
  for (const answer of [() => puzzle.solve(), () => [...puzzle.trace()], () => book([puzzle])]) {
    assert.throws(answer, { code: "doubtful" });
  }
  assert.equal(read(puzzle.toDict()).count(), 0);
});

test("solutions come lazily, each once, and in the same order from anywhere", () => {
  const [first] = queens(24).solutions();
  assert.equal(queens(24).check(first).status, "correct");
  for (const engine of ["auto", "sat", "backtrack"]) {
    const all = [...queens(9).solutions({ engine })];
    assert.deepEqual([all.length, new Set(all.map(String)).size], [352, 352]);
    assert.deepEqual([...queens(9).solutions({ engine, skip: 200, limit: 3 })], all.slice(200, 203));
  }
  assert.deepEqual([...queens(3).solutions()], []);
});

test("faults carry their code", () => {
  assert.throws(() => read("hello world"), { name: "SkyqueenError", code: "unreadable" });
  assert.throws(() => queens(26).count({ timeout: 0.05 }), { code: "undecided" });
  assert.throws(() => queens(8).count({ timeout: Number.NaN }), { code: "invalid", message: /^timeout/ });
  assert.throws(() => queens(8).solve({ engin: "sat" }), { code: "invalid", message: /engin/ });
  assert.throws(() => generate({ size: 99 }), { message: /16/ });
  assert.throws(() => queens(-1), { message: /^[^:]*-1/ });
});

test("a count is exact", () => {
  assert.equal(queens(8).count({ bigint: true }), 92n);
  assert.equal(queens(20).count({ limit: 7 }), 7);
});

test("an option of the SAT engine chooses it", () => {
  assert.ok(queens(6).stats({ encoding: undefined, noPresolve: false }).nodes > 0);
  for (const option of [{ encoding: "compact" }, { atMostOne: "ladder" }, { noPresolve: true }]) {
    const stats = queens(6).stats(option);
    assert.ok(stats.nodes === 0 && stats.conflicts > 0 && stats.blocking_clauses > 0);
  }
  assert.equal(read(FIVE).stats({ noPresolve: true }).clauses, read(FIVE).clauses().length);
});

test("a model is decoded", () => {
  const board = queens(4);
  const columns = [1, 3, 0, 2];
  const model = [...board.names({ atMostOne: "pairwise" }).keys()].map((variable) =>
    columns[(variable - 1) >> 2] === (variable - 1) % 4 ? variable : -variable,
  );
  assert.deepEqual(board.decode(model, { atMostOne: "pairwise" }), columns);
  assert.deepEqual(board.decode([...model, 17, -18]), columns);
  assert.deepEqual(board.decode([12, 24, 31, 43], { numbering: "10*r + c" }), columns);
  assert.throws(() => board.decode([11, 22, 33, 44], { numbering: "10*r + c" }), /is no solution/);
});

test("a formula is judged", () => {
  const board = queens(4);
  const clauses = board.clauses();
  for (const formula of [clauses, board.dimacs({ names: true }), Buffer.from(board.dimacs())]) {
    assert.equal(board.check(undefined, { formula }).status, "correct");
  }
  const strict = board.check(undefined, { formula: [...clauses, [-2]] });
  assert.deepEqual([strict.status, strict.loses, strict.clauses[0].line], ["wrong", [1, 3, 0, 2], clauses.length + 1]);
  const diagonal = board.check(undefined, { formula: [[11], [22], [33], [44]], numbering: "10*r + c" });
  assert.ok(diagonal.admits && diagonal.violations.length > 0);
  assert.match(diagonal.summary, /admits a board/);
  assert.throws(() => board.check([1, 3, 0, 2], { formula: clauses }), { code: "invalid", message: /by itself/ });
  assert.throws(() => board.check(undefined, { numbering: "r" }), { code: "invalid", message: /none was given/ });
  assert.throws(() => board.check(undefined, { formula: "p cnf 1 1\nx 0" }), /line 2/);
});

test("a game gets boards to draw, and a book its puzzles", () => {
  const puzzle = read(FIVE);
  assert.ok(puzzle.look(puzzle.solve()).isSolved);
  assert.ok(puzzle.hint(undefined, { frames: true }).frames.after.entries.flat().some(Boolean));
  assert.equal([...queens(4).trace()].at(-1).choices, 16);
  assert.equal(book(generate({ size: 4, count: 3, exclude: [puzzle] })).match(/<figure/g).length, 6);
});

test("no whole number is rounded", () => {
  const meta = `{"long":[-9007199254740993,9007199254740991],"fraction":0.12345678901234566,"text":"\\"12345678901234567"}`;
  const json = `{"id":9007199254740993,"kind":"queens","size":4,"meta":${meta}}`;
  const puzzle = read(json);
  const exact = { ...JSON.parse(meta), long: ["-9007199254740993", 9007199254740991] };
  for (const { id } of [puzzle, puzzle.toDict(), puzzle.check()]) assert.equal(id, "9007199254740993");
  for (const { meta } of [puzzle, puzzle.toDict()]) assert.deepEqual(meta, exact);
  assert.equal(puzzle.to("json"), json);
});

test("a long seed gives the command line's puzzle, unless it may have been rounded", () => {
  const digits = "18446744073709551615";
  const stored = `${execFileSync(process.env.SKYQUEEN, ["generate", "--size=4", `--seed=${digits}`, "--json"])}`;
  for (const seed of [BigInt(digits), read(stored).meta.seed]) {
    const [made] = generate({ size: 4, seed });
    assert.equal(made.to("json"), stored.trim());
  }
  for (const seed of [2 ** 53, 2n ** 64n, -1, 1.5, "", "0x1"]) {
    assert.throws(() => generate({ size: 4, seed }), { code: "invalid", message: /^seed/ });
  }
});

test("a puzzle keeps its colours and its notes from call to call", () => {
  const colours = [0, 1, 2, 3].map((region) => [60 * region, 0, 0]);
  const { regions } = read("AAAB CCAB CDDB CDDD").withColours(colours).withEntries([1, 3, 0, 2]).look();
  assert.deepEqual(
    regions.map(({ colour }) => colour),
    colours,
  );
  const noted = read("4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2", { onNote: () => {} });
  assert.equal(noted.check().notes[0].code, "assumed");
});

test("a long loop leaves no memory behind", () => {
  // What Node counts as external includes the compiled half's memory, which never shrinks.
  const input = `
    import assert from "node:assert/strict";
    import { generate, read, readAll } from "skyqueen";
    function megabytesAfter(rounds) {
      for (let round = 0; round < rounds; round++) {
        const [listed] = readAll("${FIVE}");
        assert.ok(read("${FIVE}").withEntries(listed.solve()).equals(listed));
        assert.throws(() => listed.to("essence"));
        generate({ size: 3, seed: 1 }).next();
      }
      gc();
      gc();
      return process.memoryUsage().external / 1e6;
    }
    const before = megabytesAfter(100);
    console.log(megabytesAfter(5000) - before);`;
  const growth = Number.parseFloat(execFileSync("node", ["--input-type=module", "--expose-gc"], { input }));
  assert.ok(growth < 0.3, `${growth} MB`);
});

test("the widest boards are solved again and again on a small stack", () => {
  const input = `
    import { queens } from "skyqueen";
    const placed = queens(5000, { placed: [[0, 5]] });
    console.log(placed.solve()[0], placed.solve()[0], queens(5000).solve({ engine: "backtrack" }).length);`;
  assert.equal(`${execFileSync("node", ["--input-type=module", "--stack-size=200"], { input })}`, "5 5 5000\n");
});

test("a reply is scored, and a puzzle is made from a theme", () => {
  const [puzzle] = generate({ theme: "5:2/2/2/////////////////", technique: "naked-set", seed: 1 });
  assert.deepEqual(puzzle.toDict().top.slice(0, 3), [2, 2, 2]);
  assert.ok(puzzle.prompt().includes("<answer>") && !puzzle.prompt().includes(puzzle.id));
  const rows = puzzle.solve();
  const reply = `A try: ${JSON.stringify(rows.toReversed())}.\nBetter: ${JSON.stringify(rows)}.`;
  assert.deepEqual(
    [reply, "I give up", null].map((each) => puzzle.score(each)),
    [1, 0, 0],
  );
  assert.equal(puzzle.check(reply, { last: true }).status, "correct");
  assert.ok(puzzle.score(rows.with(0, [0, 0, 0, 0, 0]), { partial: true }) > 0.5);
});

test("an excerpt has a clue's clauses, as the formula numbers them", () => {
  const [puzzle, encoding] = [read(FIVE), "candidates"];
  const all = puzzle.clauses({ encoding });
  const { groups, clauses, cellVariables } = puzzle.excerpt({ clue: ["right", 3], encoding });
  const [onSight, ofTheClue] = groups;
  assert.match(onSight.text, /^known on sight/);
  assert.deepEqual([groups.length, ofTheClue.candidateCount, clauses, cellVariables], [2, 10, all.length, 125]);
  for (const { number, literals } of groups.flatMap((group) => group.clauses))
    assert.deepEqual(literals, all[number - 1]);

  const { named, groups: rules } = queens(4).excerpt({ cells: [[0, 1]], atMostOne: "pairwise", limit: 2 });
  assert.deepEqual(named, [{ number: 2, text: "r1c2 has a queen", at: [0, 1], value: 1 }]);
  assert.deepEqual(
    rules.map((rule) => [rule.clauseCount, rule.clauses.length]),
    [
      [4, 2],
      [4, 2],
      [1, 1],
      [2, 2],
    ],
  );
});

test("each model comes with the clause that blocks it", () => {
  const models = [...queens(6).models()];
  assert.equal(models.length, 4);
  for (const [index, { solution, blocking }] of models.entries()) {
    assert.deepEqual(
      blocking.literals,
      solution.map((column, row) => -(6 * row + column + 1)),
    );
    assert.equal(blocking.number, queens(6).clauses().length + index + 1);
  }
  assert.deepEqual([...queens(6).models({ skip: 3 })], models.slice(3));
});

test("a long count tells how far it is", () => {
  const heard = [];
  const total = queens(17).count({ onProgress: (progress) => heard.push(progress) });
  assert.equal(total, 95815104);
  assert.ok(heard.some(({ share, found }) => share > 0 && found > 0n));
  assert.ok(heard.every(({ share, found }) => share <= 1 && found <= total));
});
