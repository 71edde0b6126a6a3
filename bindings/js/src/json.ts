// Between JavaScript's values and the library's JSON, whose whole numbers may be too long for a `number`.

/** No number with fewer digits is past 2⁵³. */
const LONG_DIGITS = /\d{16}/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** A whole number that would be rounded becomes a string of its digits. */
export function fromJson<T>(json: string): T {
  const wouldBeRounded = (token: string): boolean => /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
  const exact = (token: string): string => (wouldBeRounded(token) ? `"${token}"` : token);
  return JSON.parse(LONG_DIGITS.test(json) ? json.replace(STRING_OR_NUMBER, exact) : json);
}

/** JSON would turn `NaN` into `null`, which means something else. */
export function toJson(whole: unknown): string {
  return JSON.stringify(whole, (_, value) =>
    typeof value === "number" && !Number.isFinite(value) ? `${value}` : value,
  );
}

/** The library's JSON has no camel case, and no place for this package's own callbacks. */
export function toOptions(options: object): string {
  const given = Object.entries(options).filter(([, value]) => value != null && typeof value !== "function");
  const inSnakeCase = (key: string): string => key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  const written = (value: unknown): string => (typeof value === "bigint" ? `${value}` : toJson(value));
  const members = given.map(([key, value]) => `${toJson(inSnakeCase(key))}:${written(value)}`);
  return `{${members.join()}}`;
}
