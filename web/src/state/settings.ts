import { remembered } from "./storage";

export const crossesWithQueens = remembered<boolean>("auto-cross", false);
export const tidiesMarks = remembered<boolean>("auto-tidy", false);
export const showsTimer = remembered<boolean>("timer", false);
