// What a unit may do at one place, shown beside that place's pin.
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../map/geometry";
import type { Seat } from "../table/useSeat";
import type { Posting } from "../types";
import { capital } from "../words";

const GAP = 8;

interface Props {
  seat: Seat;
  unit: string;
  place: string;
  about?: string;
  postings: Posting[];
  onClose: () => void;
}

function putBeside(menu: HTMLElement, pin: Element): void {
  const frame = (menu.offsetParent as Element).getBoundingClientRect();
  const { left, right, top } = pin.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = menu;
  const x = right + GAP + width < frame.right ? right + GAP : left - GAP - width;
  menu.style.left = `${clamp(x - frame.left, GAP, frame.width - width - GAP)}px`;
  menu.style.top = `${clamp(top - frame.top - GAP, 0, frame.height - height - GAP)}px`;
}

export function OrderMenu({ seat, unit, place, about, postings, onClose }: Props) {
  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const pin = document.querySelector<SVGElement>(`[data-place="${CSS.escape(place)}"]`);
    if (menu.current && pin) putBeside(menu.current, pin);
    menu.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => pin?.focus({ preventScroll: true });
  }, []);
  return (
    <div
      ref={menu}
      class="order-menu"
      role="dialog"
      aria-label={`${unit} at ${place}`}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <h2>
        {unit} at {place}
      </h2>
      {about && <p class="aside">{capital(about)}</p>}
      {postings.map(({ command, verb, label, help }) => (
        <button type="button" key={command} data-verb={verb} onClick={() => seat.send(command)}>
          {capital(label)} <small>{capital(help)}</small>
        </button>
      ))}
      <button type="button" class="close quiet small" aria-label="Close" onClick={onClose}>
        ✕
      </button>
    </div>
  );
}
