import type { JSX } from "preact";
import { Actions } from "../parts/Notices";
import { original } from "../state/original";
import { showView } from "../state/screen";

export function BackToPicture(): JSX.Element | null {
  return (
    original.value && <Actions actions={[{ label: "Compare with the picture", run: () => showView("Correct") }]} />
  );
}
