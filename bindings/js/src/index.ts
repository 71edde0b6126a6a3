export { init, initSync, SkyqueenError } from "./core.js";
export type * from "./generated.js";
export { book, generate, otherReadings, queens, read, readAll, straighten } from "./making.js";
export { Puzzle } from "./puzzle.js";
export type * from "./types.js";
