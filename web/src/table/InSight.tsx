// Shades the ground that a piece cannot see, and more lightly where it sees only into cover.
import { useEffect, useRef, useState } from "preact/hooks";
import { rounded } from "../map/geometry";
import type { Counter, InSightAnswer, Point } from "../types";
import type { Seat } from "./useSeat";

/** Red, green, blue and opacity, for each digit of the answer. */
const SHADES = [
  [8, 12, 34, 135],
  [8, 12, 34, 50],
  [0, 0, 0, 0],
];

function shadingOf({ square, rows }: InSightAnswer) {
  const canvas = document.createElement("canvas");
  canvas.width = rows[0]?.length ?? 1;
  canvas.height = rows.length;
  const image = new ImageData(canvas.width, canvas.height);
  [...rows.join("")].forEach((digit, i) => void image.data.set(SHADES[+digit] ?? [], 4 * i));
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return { href: canvas.toDataURL(), width: canvas.width * square, height: canvas.height * square };
}

export function ShadingKey() {
  return (
    <p class="shading-key">
      {["out of sight", "in cover"].map((words, digit) => (
        <span key={words}>
          <i style={{ opacity: (SHADES[digit]?.[3] ?? 0) / 160 }} /> {words}
        </span>
      ))}
    </p>
  );
}

/** It asks one question at a time, always the latest, so that it keeps up with a drag. */
export function InSight({ seat, looker, at }: { seat: Seat; looker: Counter; at: Point }) {
  const [shading, setShading] = useState<ReturnType<typeof shadingOf> & { from: string }>();
  const query = { from: `${rounded(at)}`, from_eye: looker.eye, from_storey: looker.storey };
  const key = JSON.stringify(query);
  const asking = useRef({ key: "", isBusy: false }).current;
  useEffect(() => {
    if (asking.isBusy || asking.key === key) return;
    Object.assign(asking, { key, isBusy: true });
    seat
      .look<InSightAnswer>("in-sight", query)
      .then(
        (answer) => ({ ...shadingOf(answer), from: query.from }),
        () => undefined,
      )
      .then((found) => {
        asking.isBusy = false;
        setShading(found);
      });
  }, [key, shading]);
  if (!shading) return null;
  const { from, ...image } = shading;
  const { width, depth } = seat.setting.table;
  return (
    <svg width={width} height={depth} aria-hidden="true">
      <image class="in-sight" data-from={from} preserveAspectRatio="none" {...image} />
    </svg>
  );
}
