// Walls, fences, banks and what is cut into them.
import type { Point } from "../../types";
import { clamp } from "../geometry";
import type { Painter, Scene } from "./scene";
import { mix, type Tones } from "./theatres";

const TIMBER: Tones = ["#40301c", "#b4915e"];

/** Lays stones or bags end to end, in rows side by side. */
function course(
  { brush, shape }: Scene,
  tones: Tones,
  length: number,
  width: number,
  rows: number[],
) {
  brush.along(shape, length, (centre, chance, angle) =>
    brush.inFrame({ centre, angle }, () => {
      for (const row of rows) {
        const at: Point = [row * 0.3 * length + chance(-0.04, 0.04), (row * width) / 2];
        brush.block(
          at,
          length * chance(0.8, 0.98),
          width * chance(0.8, 1),
          mix(tones, chance(0.45, 1)),
          width / 3,
        );
      }
    }),
  );
}

export const wall: Painter = (scene) => {
  const { brush, shape, theatre } = scene;
  const height = clamp(shape.feature.height, 0.5, 3);
  const width = height < 1 ? 0.44 : 0.54;
  brush.along(shape, 0.3, ([x, y], chance) =>
    brush.stamp(
      "tuft",
      [x + chance(-0.4, 0.4), y + chance(-0.4, 0.4)],
      chance(0.1, 0.28),
      theatre.grass,
    ),
  );
  brush.shadow(shape.path, 0.12 + 0.3 * height, width);
  brush.stroke(shape.path, mix(theatre.stone, -0.1), width + 0.08);
  if (height < 1) {
    brush.stroke(shape.path, mix(theatre.stone, 0.3), width - 0.08);
    course(scene, theatre.stone, 0.38, width / 2, [-1, 1]);
  } else {
    brush.stroke(shape.path, mix(theatre.stone, 0.6), width - 0.08);
    course(scene, [mix(theatre.stone, 0.6), theatre.stone[1]], 0.8, width - 0.14, [0]);
  }
};

export const sandbags: Painter = (scene) => {
  scene.brush.shadow(scene.shape.path, 0.15, 0.4);
  scene.brush.stroke(scene.shape.path, "#54472e", 0.42);
  course(scene, ["#8a7a52", "#d9c999"], 0.5, 0.36, [0]);
};

export const bank: Painter = ({ brush, shape, theatre }) => {
  brush.shadow(shape.path, 0.2, 0.7);
  brush.stroke(shape.path, theatre.soil, 0.75);
  brush.stroke(shape.path, mix([theatre.soil, theatre.track], 0.8), 0.36);
  brush.along(shape, 0.25, ([x, y], chance) =>
    brush.stamp(
      "tuft",
      [x + chance(-0.35, 0.35), y + chance(-0.35, 0.35)],
      chance(0.1, 0.22),
      theatre.grass,
    ),
  );
};

export const ditch: Painter = ({ brush, shape, theatre }) => {
  brush.along(shape, 0.25, (at, chance) =>
    brush.dab(at, chance(0.34, 0.48), mix([theatre.soil, theatre.track], 0.45)),
  );
  brush.stroke(shape.path, mix([theatre.soil, "#000000"], 0.35), 0.5);
  brush.stroke(shape.path, mix(theatre.water, shape.feature.look === "water" ? 0.6 : 0), 0.22);
};

export const hedge: Painter = ({ brush, shape, theatre }) => {
  const isThorn = shape.feature.kind.includes("thorn");
  const tones: Tones = isThorn ? [TIMBER[0], theatre.grass[1]] : theatre.leaves;
  brush.shadow(shape.path, 0.25, 0.55);
  brush.stroke(shape.path, tones[0], 0.4);
  brush.along(shape, 0.35, ([x, y], chance) =>
    brush.stamp(
      isThorn ? "tuft" : "broadleaf",
      [x + chance(-0.08, 0.08), y + chance(-0.08, 0.08)],
      chance(0.32, 0.48),
      tones,
    ),
  );
};

function posts({ brush, shape }: Scene, step: number, radius: number) {
  brush.along(shape, step, ([x, y], chance) => {
    brush.dab([x, y], radius, TIMBER[0]);
    brush.dab([x - radius / 6, y - radius / 6], radius * 0.68, mix(TIMBER, chance(0.55, 1)));
  });
}

export const fence: Painter = (scene) => {
  scene.brush.shadow(scene.shape.path, 0.16, 0.1);
  scene.brush.stroke(scene.shape.path, TIMBER[0], 0.18);
  scene.brush.stroke(scene.shape.path, TIMBER[1], 0.09);
  posts(scene, 1, 0.15);
};

export const palisade: Painter = (scene) => {
  scene.brush.stroke(scene.shape.path, scene.theatre.soil, 1, 0.3);
  scene.brush.shadow(scene.shape.path, 0.4, 0.36);
  scene.brush.stroke(scene.shape.path, TIMBER[0], 0.3);
  posts(scene, 0.36, 0.22);
};

export const wire: Painter = (scene) => {
  const { brush, shape } = scene;
  const coil = new Path2D("M-.13 0a.13.27 0 1 0 .26 0a.13.27 0 1 0-.26 0");
  brush.shadow(shape.path, 0.12, 0.2);
  brush.stroke(shape.path, "#33332f", 0.07);
  brush.along(shape, 0.22, (centre, chance, angle) =>
    brush.inFrame({ centre, angle: angle + chance(0, 0.5) }, () =>
      brush.stroke(coil, mix(["#3c3c3a", "#e0e0da"], chance()), 0.04),
    ),
  );
  posts(scene, 1.5, 0.12);
};

export const opening: Painter = ({ brush, shape }) => {
  const isDoor = shape.feature.form === "door";
  brush.pen.lineCap = "butt";
  if (isDoor) brush.stroke(shape.path, TIMBER[1], 1);
  brush.stroke(shape.path, "#2a2016", isDoor ? 0.56 : 0.6);
  brush.stroke(shape.path, isDoor ? "#a5763e" : "#a9d2de", isDoor ? 0.42 : 0.48);
  if (isDoor) brush.stroke(shape.path, "#2a2016", 1, 0.5, [0.04, 0.21]);
  brush.pen.lineCap = "round";
};
