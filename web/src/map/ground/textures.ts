// Tiles of noise, which join without a seam.
import { chanceAt } from "./chance";
import { blank } from "./sprites";

export const TILE = 256;

/** Adds smooth noise of one wavelength, between -weight and weight. */
function addOctave(levels: Float32Array, cells: number, weight: number) {
  const chance = chanceAt(cells);
  const corners = Float32Array.from({ length: cells * cells }, () => chance(-weight, weight));
  const corner = (x: number, y: number) => corners[(y % cells) * cells + (x % cells)] ?? 0;
  const blend = (a: number, b: number, t: number) => a + (b - a) * t * t * (3 - 2 * t);
  for (let i = 0; i < levels.length; i++) {
    const x = ((i % TILE) * cells) / TILE;
    const y = (Math.floor(i / TILE) * cells) / TILE;
    const column = Math.floor(x);
    const row = Math.floor(y);
    const above = blend(corner(column, row), corner(column + 1, row), x - column);
    const below = blend(corner(column, row + 1), corner(column + 1, row + 1), x - column);
    levels[i] = (levels[i] ?? 0) + blend(above, below, y - row);
  }
}

function noise(octaves: [cells: number, weight: number][], hasShade: boolean) {
  const levels = new Float32Array(TILE * TILE);
  for (const [cells, weight] of octaves) addOctave(levels, cells, weight);
  const image = new ImageData(TILE, TILE);
  levels.forEach((level, i) => {
    image.data.fill(level > 0 ? 255 : 0, 4 * i, 4 * i + 3);
    image.data[4 * i + 3] = 255 * (hasShade ? Math.abs(level) : level);
  });
  const pen = blank(TILE);
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}

const tiles = new Map<string, HTMLCanvasElement>();

function kept(name: string, make: () => HTMLCanvasElement) {
  const tile = tiles.get(name) ?? make();
  tiles.set(name, tile);
  return tile;
}

/** Specks of light and shade. */
export const grit = () =>
  kept("grit", () =>
    noise(
      [
        [32, 0.25],
        [128, 0.45],
        [256, 0.6],
      ],
      true,
    ),
  );

/** Ragged patches of one colour. */
export const patches = (colour: string) =>
  kept(colour, () => {
    const pen = blank(TILE);
    const mask = kept("mask", () =>
      noise(
        [
          [5, 0.9],
          [11, 0.65],
          [27, 0.45],
          [64, 0.35],
          [128, 0.3],
        ],
        false,
      ),
    );
    pen.drawImage(mask, 0, 0);
    pen.globalCompositeOperation = "source-in";
    pen.fillStyle = colour;
    pen.fillRect(0, 0, TILE, TILE);
    return pen.canvas;
  });
