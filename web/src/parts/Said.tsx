import type { JSX } from "preact";

/** The library's words, a paragraph for each line. They start small, since the command line puts a label first. */
export function Said({ text }: { text: string }): JSX.Element {
  const lines = text.split("\n").filter((line) => line.trim());
  return (
    <>
      {lines.map((line) => (
        <p key={line}>{/^r\d/.test(line) ? line : line.charAt(0).toUpperCase() + line.slice(1)}</p>
      ))}
    </>
  );
}
