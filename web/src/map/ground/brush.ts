// The strokes that all ground is painted with. Lengths are in inches.
import type { Point } from "../../types";
import { type Box, between, boxOf, distance, holds, overlap } from "../geometry";
import { type Chance, chanceAt } from "./chance";
import { angleOf, type Frame, type Shape } from "./shape";
import { dab, type Species, spriteOf, VARIANTS } from "./sprites";
import { grit, patches, TILE } from "./textures";
import type { Tones } from "./theatres";

/** Things that would be closer together than this many pixels are left out. */
const FINEST = 2.5;
/** How far a thing may reach from where it stands, with its shadow. */
export const OVERHANG = 3;
const SHADOW = "#12140e36";

export class Brush {
  constructor(
    readonly pen: CanvasRenderingContext2D,
    /** The part of the table that is being painted. */
    readonly box: Box,
    /** Pixels to the inch. */
    readonly scale: number,
  ) {
    pen.lineJoin = pen.lineCap = "round";
  }

  fill(path: Path2D, colour: string | CanvasPattern, opacity = 1) {
    Object.assign(this.pen, { fillStyle: colour, globalAlpha: opacity }).fill(path);
    this.pen.globalAlpha = 1;
  }

  stroke(path: Path2D, colour: string, width: number, opacity = 1, dashes: number[] = []) {
    const { pen } = this;
    pen.save();
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, globalAlpha: opacity });
    pen.setLineDash(dashes);
    pen.stroke(path);
    pen.restore();
  }

  dab([x, y]: Point, radius: number, colour: string) {
    dab(this.pen, x, y, radius, colour);
  }

  within(path: Path2D, paint: () => void) {
    this.pen.save();
    this.pen.clip(path);
    paint();
    this.pen.restore();
  }

  /** Paints about a frame's centre, with x along its length. */
  inFrame({ centre, angle }: Pick<Frame, "centre" | "angle">, paint: () => void) {
    this.pen.save();
    this.pen.translate(...centre);
    this.pen.rotate(angle);
    paint();
    this.pen.restore();
  }

  /** A rectangle with round corners, about a point. */
  block([x, y]: Point, length: number, width: number, colour: string, corner = 0) {
    const path = new Path2D();
    path.roundRect(x - length / 2, y - width / 2, Math.max(0, length), Math.max(0, width), corner);
    this.fill(path, colour);
  }

  private tile(path: Path2D, tile: HTMLCanvasElement, size: number, opacity: number) {
    const pattern = this.pen.createPattern(tile, "repeat") as CanvasPattern;
    pattern.setTransform(new DOMMatrix().rotate(size * 37).scale(size / TILE));
    this.fill(path, pattern, opacity);
  }

  mottle(path: Path2D, colour: string, size: number, opacity = 1) {
    this.tile(path, patches(colour), size, opacity);
  }

  /** It is as fine as the zoom can show. */
  roughen(path: Path2D, opacity = 0.16) {
    this.tile(path, grit(), 2 ** Math.ceil(Math.log2(TILE / this.scale)), opacity);
  }

  /** A fill that thins out past its edge, as flock does. */
  spread({ path }: Shape, colour: string, fade = 0.2) {
    this.stroke(path, colour, 2 * fade, 0.25);
    this.stroke(path, colour, fade, 0.35);
    this.fill(path, colour);
  }

  /** Colour that fades inward from an outline, on the side that `shift` leads away from. */
  fringe({ path, box }: Shape, colour: string, width: number, shift = 0) {
    const outside = new Path2D(path);
    outside.rect(box[0] - 9, box[1] - 9, box[2] - box[0] + 18, box[3] - box[1] + 18);
    const offset = shift * this.scale;
    if (width * this.scale < 1) return;
    this.within(path, () => {
      const blur = {
        shadowColor: colour,
        shadowBlur: width * this.scale,
        fillStyle: colour.slice(0, 7),
      };
      Object.assign(this.pen, blur, { shadowOffsetX: offset, shadowOffsetY: offset });
      this.pen.fill(outside, "evenodd");
    });
  }

  /** Lights the slopes of a rise; or of a hollow, if `slope` is less than 0. */
  relief(shape: Shape, slope: number) {
    this.fringe(shape, "#fff6c880", Math.abs(slope), slope * 0.7);
    this.fringe(shape, "#20200c88", Math.abs(slope), -slope * 0.7);
  }

  /** Of a solid thing on this outline; or, with a `width`, along this line. */
  shadow(path: Path2D, length: number, width?: number) {
    for (const reach of [length, length + 0.07]) {
      const swept = new Path2D();
      const steps = Math.min(40, Math.ceil((reach * this.scale) / 1.5));
      for (let i = 1; i <= steps; i++)
        swept.addPath(path, new DOMMatrix().translate((reach * i) / steps, (reach * i) / steps));
      if (width) this.stroke(swept, SHADOW, width);
      else this.fill(swept, SHADOW);
    }
  }

  /** With no tones, it is the thing's shadow. */
  stamp(species: Species, [x, y]: Point, radius: number, tones?: Tones) {
    const variant = Math.floor(radius * 9973) % VARIANTS;
    const sprite = spriteOf(species, variant, 2 * radius * this.scale, tones);
    this.pen.globalAlpha = tones ? 1 : 0.36;
    this.pen.drawImage(sprite, x - radius, y - radius, 2 * radius, 2 * radius);
    this.pen.globalAlpha = 1;
  }

  /** A low thing, with its shadow. */
  stand(species: Species, [x, y]: Point, radius: number, tones: Tones) {
    this.stamp(species, [x + radius * 0.3, y + radius * 0.3], radius);
    this.stamp(species, [x, y], radius, tones);
  }

  /** Visits places along a shape's edges, about `step` apart. */
  along(
    { edges, seed }: Shape,
    step: number,
    visit: (at: Point, chance: Chance, angle: number) => void,
  ) {
    if (step * this.scale < FINEST / 2) return;
    edges.forEach((edge, index) => {
      const count = Math.max(1, Math.round(distance(...edge) / step));
      for (let i = 0; i < count; i++) {
        const at = between(...edge, (i + 0.5) / count);
        if (overlap(boxOf([at], 1), this.box)) visit(at, chanceAt(seed, index, i), angleOf(edge));
      }
    });
  }

  /** Visits places in a shape, in rows `step` apart. A `jitter` of 1 hides the rows. */
  scatter(
    shape: Shape,
    step: number,
    visit: (at: Point, chance: Chance) => void,
    jitter = 1,
    gap = step,
  ) {
    if (Math.min(step, gap) * this.scale < FINEST) return;
    const { feature, seed, angle, box } = shape;
    const [x, y] = feature.points[0] ?? [0, 0];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const near = (side: number, pick: typeof Math.min, margin: number) =>
      pick(box[side] ?? 0, (this.box[side] ?? 0) + margin) - (side % 2 ? y : x);
    const corners = [near(0, Math.max, -OVERHANG), near(2, Math.min, OVERHANG)].flatMap((u) =>
      [near(1, Math.max, -OVERHANG), near(3, Math.min, OVERHANG)].map(
        (v): Point => [(u * cos + v * sin) / gap, (v * cos - u * sin) / step],
      ),
    );
    const [left, top, right, bottom] = boxOf(corners);
    for (let row = Math.floor(top); row < bottom; row++) {
      for (let column = Math.floor(left); column < right; column++) {
        const chance = chanceAt(seed + Math.round(step * 1000), column, row);
        const u = (column + 0.5 + chance(-0.5, 0.5) * jitter) * gap;
        const v = (row + 0.5 + chance(-0.5, 0.5) * jitter) * step;
        const at: Point = [x + u * cos - v * sin, y + u * sin + v * cos];
        if (holds(feature.points, at)) visit(at, chance);
      }
    }
  }
}
