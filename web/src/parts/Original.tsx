import type { JSX } from "preact";
import { original } from "../state/opening";
import { onBoard } from "../state/present";

/** The picture that the game on the board was read from, if it was. */
export function Original(): JSX.Element | null {
  const { id, address } = original.value ?? {};
  return id === onBoard.value?.id ? <img class="original" src={address} alt="What the puzzle was read from" /> : null;
}
