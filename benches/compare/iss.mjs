// Times sigh/Interactive-Sudoku-Solver on the puzzles of standard input, once Node has compiled its hot code.
// Usage: node iss.mjs CHECKOUT LIMIT. Prints the best pass's seconds and each puzzle's count, as JSON.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** @typedef {{size: number, top: number[], bottom: number[], left: number[], right: number[], givens?: number[][]}} Puzzle */

const PASSES = 8;

// Its modules expect a browser's globals.
Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });

const [checkout, limit] = process.argv.slice(2);
const load = (/** @type {string} */ path) => import(pathToFileURL(join(checkout, "js", path)).href);
const { SimpleSolver } = await load("sandbox/simple_solver.js");
const { CellGeometry } = await load("cell_geometry.js");
const { Given, NoBoxes, Shape, Skyscraper } = (await load("sudoku_constraint.js")).SudokuConstraint;

/**
 * @param {Puzzle} puzzle
 * @returns {object[]}
 */
function constraintsOf({ size, top, bottom, left, right, givens = [] }) {
  const geometry = CellGeometry.fromGridSize(size);
  const constraints = [new Shape(`${size}x${size}`), new NoBoxes()];
  for (let line = 0; line < size; line++) {
    const row = top.map((_, column) => geometry.makeCellId(line, column));
    const column = top.map((_, row) => geometry.makeCellId(row, line));
    const sights = [column, [...column].reverse(), row, [...row].reverse()];
    for (const [side, clues] of [top, bottom, left, right].entries()) {
      if (clues[line]) constraints.push(Skyscraper.fromCells(clues[line], sights[side], geometry));
    }
    for (const [place, height] of (givens[line] ?? []).entries()) {
      if (height) constraints.push(new Given(row[place], height));
    }
  }
  return constraints;
}

const lines = readFileSync(0, "utf8").trim().split("\n");
const puzzles = lines.map((line) => constraintsOf(JSON.parse(line)));
let seconds = Number.POSITIVE_INFINITY;
/** @type {number[]} */
let counts = [];
for (let pass = 0; pass < PASSES; pass++) {
  const start = performance.now();
  counts = puzzles.map((constraints) => new SimpleSolver().countSolutions(constraints, Number(limit) || undefined));
  seconds = Math.min(seconds, (performance.now() - start) / 1000);
}
console.log(JSON.stringify({ seconds, counts }));
