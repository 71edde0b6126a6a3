import type { ComponentChildren, JSX } from "preact";

interface Props {
  text: string;
  /** Makes a button of each step that is cited. */
  onStep?(number: string): void;
}

/** What `pattern` captures is at the odd places of a split. */
function marked(
  text: string,
  pattern: RegExp,
  mark: (part: string) => ComponentChildren,
  rest: (part: string) => ComponentChildren = (part) => part,
): ComponentChildren {
  return text.split(pattern).map((part, index) => (index % 2 === 1 ? mark : rest)(part));
}

/** The library's words, a paragraph for each line. They start small, since the command line puts a label first. */
export function Said({ text, onStep }: Props): JSX.Element {
  const link = (number: string): JSX.Element => (
    <button type="button" class="cited" aria-label={`Step ${number}`} onClick={() => onStep?.(number)}>
      {number}
    </button>
  );
  const citation = (part: string): ComponentChildren => (onStep ? marked(part, /(\d+(?:\.\d+)*)/, link) : part);
  const quoted = (part: string): ComponentChildren => marked(part, /`([^`]+)`/, (code) => <code>{code}</code>);
  const capitalised = (line: string): string =>
    /^r\d/.test(line) ? line : line.charAt(0).toUpperCase() + line.slice(1);
  const lines = text.split("\n").filter((line) => line.trim());
  return (
    <>
      {lines.map((line) => (
        <p key={line}>{marked(capitalised(line), /(\(From steps? .*\))$/, citation, quoted)}</p>
      ))}
    </>
  );
}
