import type { JSX } from "preact";

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }): JSX.Element {
  const choose = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    // Or the same file could not be chosen again.
    currentTarget.value = "";
    if (file) onFile(file);
  };
  return (
    <label class="button">
      {label}
      <input type="file" onChange={choose} />
    </label>
  );
}
