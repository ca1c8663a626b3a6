// A throw of the player's own dice, in a game that has a map.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Ask } from "../types";
import { useKept } from "../ui/kept";
import { submitting } from "../ui/parts";
import type { Seat } from "./useSeat";

interface Props {
  seat: Seat;
  ask: Ask;
}

export function Throw({ seat, ask }: Props) {
  // It is kept by its question, and so outlasts whatever else happens in the meantime.
  const [faces, setFaces] = useKept(`answer ${seat.id} ${seat.view.step} ${ask.label}`, "");
  const send = async (command: string) => (await seat.send(command)) && setFaces(undefined);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  // A phone's number pad has a point, and no space.
  const answer = faces.replaceAll(".", " ");
  return (
    <form class="row throw" onSubmit={submitting(() => send(answer))}>
      <input
        ref={input}
        aria-label="What you threw"
        inputMode="decimal"
        autoComplete="off"
        placeholder={`such as ${ask.example}`}
        value={faces}
        onInput={(event) => setFaces(event.currentTarget.value)}
      />
      <button type="submit" class="primary">
        {faces ? "Enter" : "Throw for me"}
      </button>
    </form>
  );
}
