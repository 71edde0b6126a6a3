/** "1 clause", "1,200 clauses". */
export function counted(count: number | bigint, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** A clause that chooses among candidate rows may have thousands. */
const MOST_NUMBERS = 40;

export function inNumbers(literals: readonly number[]): string {
  const first = literals.slice(0, MOST_NUMBERS).join(" ");
  return literals.length > MOST_NUMBERS ? `${first} and ${literals.length - MOST_NUMBERS} more` : first;
}
