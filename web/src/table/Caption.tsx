// The strip beneath the map, and the question that is put there before a rash order.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Gist } from "./News";
import type { Aim, Doubt } from "./useAim";
import type { Narration } from "./useNarration";
import type { Seat } from "./useSeat";

interface Props {
  narration: Narration;
  /** Why what was just tried has not been done. */
  trouble?: string;
  children: ComponentChildren;
}

export function Caption({ narration: { current, account, skip }, trouble, children }: Props) {
  const deed = current?.deed;
  const beats = account?.beats.filter(
    (beat) => beat.deed === deed && beat.key <= (current?.key ?? 0),
  );
  const tags = deed?.tags.filter((tag) => beats?.some((beat) => beat.tags.includes(tag))) ?? [];
  const look = current ? "telling" : trouble ? "trouble" : "";
  return (
    <>
      <p class={`caption ${look}`} role="status">
        <span key={look && trouble}>
          {current ? deed && <Gist {...{ deed, tags }} /> : (trouble ?? children)}
        </span>
      </p>
      {current && (
        <button type="button" class="skip" onClick={skip}>
          Skip
        </button>
      )}
    </>
  );
}

export function SecondThought({ seat, aim, doubt }: { seat: Seat; aim: Aim; doubt: Doubt }) {
  const cancel = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    cancel.current?.focus();
    return () => before?.focus({ preventScroll: true });
  }, []);
  return (
    <div
      class="second-thought"
      role="alertdialog"
      aria-label={doubt.danger.warning}
      onKeyDown={(event) => event.key === "Escape" && aim.dropDoubt()}
    >
      <p>{doubt.danger.warning}</p>
      <button type="button" ref={cancel} onClick={aim.dropDoubt}>
        Think again
      </button>
      <button
        type="button"
        class="primary"
        onClick={() => seat.send(doubt.command).then(aim.dropDoubt)}
      >
        Give the order
      </button>
    </div>
  );
}
