// Small things that are painted once and stamped many times. Each fills a circle of radius 1, and
// is lit from the north-west.
import { type Chance, chanceAt } from "./chance";
import { mix, type Tones } from "./theatres";

type Pen = CanvasRenderingContext2D;
const TURN = 2 * Math.PI;

export function blank(width: number, height = width): Pen {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d") as Pen;
}

export function dab(pen: Pen, x: number, y: number, radius: number, colour: string) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
}

const polar = (angle: number, reach: number) =>
  [reach * Math.cos(angle), reach * Math.sin(angle)] as const;

/** From -1 for a slope that looks away from the sun, to 1. */
export const sunOn = (angle: number) => -Math.cos(angle - Math.PI / 4);

function leaf(pen: Pen, angle: number, length: number, width: number, colour: string) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.moveTo(0, 0);
  pen.quadraticCurveTo(...polar(angle - width, length * 0.65), ...polar(angle, length));
  pen.quadraticCurveTo(...polar(angle + width, length * 0.65), 0, 0);
  pen.fill();
}

function foliage(pen: Pen, chance: Chance, tones: Tones, clumps: number) {
  for (let clump = clumps - 1; clump >= 0; clump--) {
    const [x, y] = polar(
      clump * 2.4 + chance(0, 0.8),
      Math.sqrt(clump / clumps) * chance(0.55, 0.72),
    );
    const radius = chance(0.24, 0.32);
    const light = 0.46 - 0.24 * (x + y) + chance(-0.07, 0.07);
    dab(pen, x + 0.03, y + 0.04, radius, mix(tones, light - 0.36));
    dab(pen, x - 0.02, y - 0.02, radius * 0.85, mix(tones, light - 0.08));
    for (let i = 0; i < 22; i++) {
      const [dx, dy] = polar(chance(0, TURN), Math.sqrt(chance()) * radius * 0.95);
      const tone = mix(tones, light - (0.26 * (dx + dy)) / radius + chance(-0.08, 0.16));
      dab(pen, x + dx, y + dy, chance(0.025, 0.06), tone);
    }
  }
}

/** Rings of leaves from one stem, each ring shorter and lighter than the last. */
const rosette =
  (rings: number, leaves: number, width: number) => (pen: Pen, chance: Chance, tones: Tones) => {
    for (let ring = 0; ring < rings; ring++) {
      const start = chance(0, TURN);
      for (let i = 0; i < leaves; i++) {
        const angle = start + ((i + chance(-0.3, 0.3)) * TURN) / leaves;
        const length = (1 - ring / (rings + 1)) * chance(0.78, 1);
        const light = 0.3 + (0.45 * ring) / rings + 0.24 * sunOn(angle) + chance(-0.08, 0.08);
        leaf(pen, angle + width / 4, length, width, mix(tones, light - 0.3));
        leaf(pen, angle, length, width * 0.7, mix(tones, light + 0.1));
      }
    }
  };

function boulder(pen: Pen, chance: Chance, tones: Tones) {
  const corners = Array.from({ length: 7 }, (_, i) => ({
    angle: ((i + chance(-0.3, 0.3)) * TURN) / 7,
    reach: chance(0.7, 1),
  }));
  const top = corners.map(({ angle, reach }) => polar(angle, reach * chance(0.4, 0.65)));
  const facet = (points: (readonly number[] | undefined)[], light: number) => {
    pen.fillStyle = pen.strokeStyle = mix(tones, light);
    pen.lineWidth = 0.03;
    const path = new Path2D(`M${points.join(" ")}z`);
    pen.fill(path);
    pen.stroke(path);
  };
  corners.forEach((corner, i) => {
    const next = corners[(i + 1) % 7] ?? corner;
    const foot = [polar(corner.angle, corner.reach), polar(next.angle, next.reach)];
    facet([...foot, top[(i + 1) % 7], top[i]], 0.5 + 0.45 * sunOn(corner.angle + 0.45));
  });
  facet(top, chance(0.6, 0.8));
}

const SPECIES = {
  broadleaf: (pen: Pen, chance: Chance, tones: Tones) => foliage(pen, chance, tones, 17),
  conifer: (pen: Pen, chance: Chance, tones: Tones) => {
    const needles: Tones = [tones[0], mix([tones[1], "#5c9478"], 0.45)];
    dab(pen, 0, 0, 0.78, tones[0]);
    rosette(6, 30, 0.17)(pen, chance, needles);
  },
  palm: rosette(2, 9, 0.3),
  plant: rosette(2, 5, 0.55),
  tuft: rosette(2, 11, 0.17),
  boulder,
};
export type Species = keyof typeof SPECIES;

export const VARIANTS = 5;
const sprites = new Map<string, HTMLCanvasElement>();

/** At least `pixels` across, up to a limit. With no tones, it is the thing's shadow. */
export function spriteOf(species: Species, variant: number, pixels: number, tones?: Tones) {
  const size = 2 ** Math.min(9, Math.max(3, Math.ceil(Math.log2(pixels))));
  const key = `${species} ${variant} ${size} ${tones}`;
  let sprite = sprites.get(key);
  if (!sprite) {
    const pen = blank(size);
    pen.setTransform(size / 2.1, 0, 0, size / 2.1, size / 2, size / 2);
    const tinted: Tones | undefined = tones && [
      tones[0],
      mix([tones[1], "#d8cc62"], variant * 0.06),
    ];
    SPECIES[species](
      pen,
      chanceAt(variant),
      (species === "boulder" ? tones : tinted) ?? ["#0c140c", "#0c140c"],
    );
    sprite = pen.canvas;
    sprites.set(key, sprite);
  }
  return sprite;
}
