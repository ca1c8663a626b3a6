// Ground that covers an area: earth, woods, fields, water and tracks.
import type { Point } from "../../types";
import { clamp } from "../geometry";
import { chanceAt, oneOf } from "./chance";
import type { Painter, Scene } from "./scene";
import { laneOf, pathOf } from "./shape";
import type { Species } from "./sprites";
import { mix, type Tones } from "./theatres";

function tufts({ brush, shape, theatre }: Scene, step: number, size = 0.2) {
  brush.scatter(shape, step, (at, chance) => {
    if (chance() > theatre.litter) return;
    if (chance() < 0.2) brush.stand("boulder", at, chance(0.04, 0.12), theatre.stone);
    else brush.stamp("tuft", at, chance(0.5, 1.3) * size, theatre.grass);
  });
}

export const earth: Painter = (scene) => {
  const { brush, shape, theatre } = scene;
  const [base, light, dark] = theatre.ground;
  brush.fill(shape.path, base);
  brush.mottle(shape.path, light, 41, 0.9);
  brush.mottle(shape.path, dark, 23, 0.65);
  brush.roughen(shape.path);
  tufts(scene, 1.3);
  brush.scatter(shape, 4.5, ([x, y], chance) => {
    const isStony = chance() < 0.3;
    for (let i = chance(0, 16) * theatre.litter; i > 1; i--) {
      const at: Point = [x + chance(-1, 1) * chance(0, 1.3), y + chance(-1, 1) * chance(0, 1.3)];
      if (isStony) brush.stand("boulder", at, chance(0.04, 0.13), theatre.stone);
      else brush.stand("tuft", at, chance(0.12, 0.28), theatre.grass);
    }
  });
};

export const clearing: Painter = (scene) => {
  const { brush, shape, theatre } = scene;
  brush.spread(shape, mix([theatre.ground[0], theatre.ground[1]], 0.75), 0.25);
  brush.mottle(shape.path, theatre.track, 19, 0.45);
  brush.roughen(shape.path);
  tufts(scene, 1.5);
};

export const scrub: Painter = (scene) => {
  const { brush, shape, theatre } = scene;
  const bush: Tones = [
    mix([theatre.leaves[0], theatre.grass[0]], 0.5),
    mix([theatre.leaves[1], theatre.grass[1]], 0.4),
  ];
  brush.spread(shape, mix([theatre.ground[2], theatre.soil], 0.15), 0.25);
  brush.mottle(shape.path, theatre.ground[0], 17, 0.9);
  brush.mottle(shape.path, theatre.grass[0], 29, 0.6);
  brush.roughen(shape.path);
  tufts(scene, 0.8, 0.26);
  brush.scatter(shape, 1.1, (at, chance) => {
    if (chance() < 0.6) brush.stand("broadleaf", at, chance(0.18, 0.5), bush);
  });
};

/** Crowns stand back from the edge, so that the floor shows where the wood ends. */
function plant(
  scene: Scene,
  species: readonly Species[],
  crown: number,
  spacing: number,
  jitter: number,
) {
  const { brush, shape, theatre } = scene;
  const size = clamp(shape.thickness / 2.6, 0.3, crown);
  const trees: [Species, Point, number][] = [];
  brush.scatter(
    shape,
    size * spacing,
    (at, chance) => {
      const full = size * chance(1 - 0.3 * jitter - 0.08, 1.15);
      const radius = [full, full * 0.7, full * 0.45].find((each) => scene.hasRoom(at, each * 0.6));
      if (radius) trees.push([oneOf(chance, species), at, radius]);
    },
    jitter,
  );
  trees.sort((a, b) => a[2] - b[2]);
  scene.later(() => {
    for (const [kind, [x, y], radius] of trees)
      brush.stamp(kind, [x + radius * 0.42, y + radius * 0.42], radius);
    for (const [kind, at, radius] of trees) {
      brush.stamp(kind, [at[0] + radius * 0.12, at[1] + radius * 0.12], radius);
      brush.stamp(kind, at, radius, theatre.leaves);
    }
  });
}

export const wood =
  (spacing: number, species?: Species[]): Painter =>
  (scene) => {
    const { brush, shape, theatre } = scene;
    brush.spread(shape, mix([theatre.ground[2], theatre.leaves[0]], 0.4), 0.3);
    brush.mottle(shape.path, theatre.soil, 13, 0.6);
    brush.roughen(shape.path);
    brush.scatter(shape, 0.8, (at, chance) =>
      brush.stamp("plant", at, chance(0.18, 0.4), theatre.leaves),
    );
    brush.along(shape, 0.7, ([x, y], chance) => {
      const at: Point = [x + chance(-0.4, 0.4), y + chance(-0.4, 0.4)];
      if (scene.hasRoom(at, 0.1)) brush.stand("broadleaf", at, chance(0.25, 0.5), theatre.leaves);
    });
    plant(scene, species ?? theatre.trees, 1.3, spacing, 0.8);
  };

/** Planted in rows. With no species, it has the last of its theatre's. */
export const orchard =
  (species?: Species[]): Painter =>
  (scene) => {
    const { brush, shape, theatre } = scene;
    brush.spread(shape, mix([theatre.ground[2], mix(theatre.leaves, 0.3)], 0.4));
    brush.mottle(shape.path, theatre.soil, 13, 0.55);
    brush.roughen(shape.path);
    tufts(scene, 0.8);
    plant(scene, species ?? theatre.trees.slice(-1), 1, 1.85, 0.14);
  };

export const crops: Painter = ({ brush, shape, theatre }) => {
  const ripeness = chanceAt(shape.seed)(0, 0.6);
  const tones: Tones = [theatre.crops[0], mix([theatre.crops[1], "#e6cf6e"], ripeness)];
  brush.spread(shape, mix([theatre.soil, tones[0]], 0.25), 0.12);
  brush.mottle(shape.path, mix(tones, 0.5), 15, 0.55);
  brush.roughen(shape.path, 0.22);
  brush.scatter(
    shape,
    0.66,
    (at, chance) => {
      if (chance() < 0.96)
        brush.stamp("plant", at, chance(0.24, 0.36), [mix(tones, 0.15), tones[1]]);
    },
    0.12,
    0.3,
  );
};

export const tallGrass: Painter = ({ brush, shape, theatre }) => {
  const tones: Tones = [mix(theatre.grass, 0.15), mix([theatre.grass[1], "#fff2b0"], 0.75)];
  brush.shadow(shape.path, 0.25);
  brush.spread(shape, mix(theatre.grass, 0.15));
  brush.mottle(shape.path, theatre.grass[1], 11, 0.5);
  brush.scatter(shape, 0.38, (at, chance) => brush.stamp("tuft", at, chance(0.3, 0.55), tones));
};

export const paddy: Painter = ({ brush, shape, theatre }) => {
  const plot = 4;
  const bank = mix([theatre.soil, theatre.grass[1]], 0.4);
  const banks = new Path2D(shape.path);
  brush.fill(shape.path, mix(theatre.water, 0.7));
  brush.within(shape.path, () => {
    brush.scatter(
      shape,
      plot,
      (centre, chance) => {
        const flood = mix([mix(theatre.water, 0.8), theatre.crops[0]], chance(0, 0.75));
        brush.inFrame({ centre, angle: shape.angle }, () => brush.block([0, 0], plot, plot, flood));
        const place = new DOMMatrix().translate(...centre).rotate((shape.angle * 180) / Math.PI);
        banks.addPath(new Path2D(`M${-plot / 2} ${-plot / 2}h${plot}v${plot}h${-plot}z`), place);
      },
      0,
    );
    brush.mottle(shape.path, "#d8ece0", 14, 0.4);
    brush.scatter(
      shape,
      0.4,
      (at, chance) => brush.stamp("tuft", at, chance(0.13, 0.21), theatre.crops),
      0.2,
    );
    brush.shadow(banks, 0.08, 0.2);
    brush.stroke(banks, bank, 0.2);
  });
  brush.stroke(shape.path, bank, 0.25);
};

export const water: Painter = ({ brush, shape, theatre }) => {
  const [deep, shallow] = theatre.water;
  brush.spread(shape, theatre.soil, 0.5);
  brush.stroke(shape.path, theatre.track, 0.3, 0.7);
  brush.fill(shape.path, mix(theatre.water, 0.2));
  brush.mottle(shape.path, deep, 12);
  brush.fringe(shape, shallow, Math.min(1.2, shape.thickness / 2));
  brush.fringe(shape, "#10201866", 0.2, 0.12);
  brush.within(shape.path, () =>
    brush.scatter(shape, 0.6, (centre, chance) =>
      brush.inFrame({ centre, angle: shape.angle }, () =>
        brush.stroke(
          new Path2D(`M0 0q.15-.07 ${chance(0.2, 0.5)} 0`),
          "#fff",
          0.035,
          chance(0.05, 0.4),
        ),
      ),
    ),
  );
  brush.along(shape, 0.7, (at, chance) => {
    if (chance() < 0.4) brush.stamp("tuft", at, chance(0.2, 0.4), theatre.leaves);
    else if (chance() < 0.3) brush.stand("boulder", at, chance(0.08, 0.18), theatre.stone);
  });
};

export const marsh: Painter = ({ brush, shape, theatre }) => {
  brush.spread(shape, mix([theatre.grass[0], theatre.soil], 0.35), 0.25);
  for (const size of [9, 9, 14, 14]) brush.mottle(shape.path, mix(theatre.water, size / 18), size);
  brush.roughen(shape.path, 0.1);
  brush.scatter(shape, 0.75, (at, chance) => {
    if (chance() < 0.7) brush.stand("tuft", at, chance(0.2, 0.45), theatre.grass);
  });
};

export const rocks: Painter = ({ brush, shape, theatre, hasRoom }) => {
  brush.spread(shape, mix([theatre.ground[2], mix(theatre.stone, 0.4)], 0.4), 0.2);
  brush.roughen(shape.path, 0.3);
  for (const step of [0.5, 1.3]) {
    brush.scatter(shape, step, (at, chance) => {
      const radius = step * chance(0.25, 0.7);
      if (hasRoom(at, radius * 0.6)) brush.stand("boulder", at, radius, theatre.stone);
    });
  }
};

export const hollow: Painter = (scene) => {
  const { brush, shape, theatre } = scene;
  brush.spread(shape, mix([theatre.soil, theatre.track], 0.7), 0.35);
  brush.fill(shape.path, mix([theatre.soil, theatre.track], 0.25));
  brush.mottle(shape.path, theatre.ground[2], 9, 0.6);
  brush.relief(shape, -Math.min(0.7, shape.thickness / 3));
  brush.roughen(shape.path, 0.22);
  tufts(scene, 0.9);
  brush.along(shape, 0.4, (at, chance) => {
    if (chance() < 0.6) brush.stamp("tuft", at, chance(0.15, 0.32), theatre.grass);
  });
};

export const hill: Painter = (scene) => {
  const { brush, shape, theatre } = scene;
  const slope = clamp(shape.thickness / 2.6, 0.3, 1.5);
  for (const width of [0.2, 0.5, 0.8, 1.1]) {
    brush.inFrame({ centre: [width / 3, width / 3], angle: 0 }, () =>
      brush.stroke(shape.path, "#141a0c", width, 0.08),
    );
  }
  brush.spread(shape, mix([theatre.ground[0], theatre.ground[1]], 0.6));
  brush.mottle(shape.path, theatre.ground[2], 15, 0.55);
  brush.within(shape.path, () => {
    for (const step of [0.6, 1.3, 2])
      brush.stroke(shape.path, theatre.grass[0], step * slope, 0.13);
  });
  brush.relief(shape, slope);
  brush.roughen(shape.path);
  tufts(scene, 1);
  brush.along(shape, 0.35, ([x, y], chance) => {
    const at: Point = [x + chance(-0.2, 0.2), y + chance(-0.2, 0.2)];
    if (chance() < 0.25) brush.stand("boulder", at, chance(0.1, 0.36), theatre.stone);
    else brush.stamp("tuft", at, chance(0.15, 0.35), theatre.grass);
  });
};

function bridge({ brush, shape }: Scene, span: Path2D) {
  brush.within(shape.path, () => {
    brush.stroke(span, "#4a3824", 0.7);
    brush.stroke(span, "#9b7d54", 0.55);
    brush.fill(span, "#9b7d54");
    brush.pen.lineCap = "butt";
    brush.within(span, () => {
      const lane = laneOf(shape, 0.5);
      brush.stroke(pathOf(lane, false), "#4a3824", 4 * shape.thickness, 0.7, [0.05, 0.22]);
      brush.stroke(shape.path, "#4a3824", 0.3);
    });
  });
}

export const track: Painter = (scene) => {
  const { brush, shape, theatre } = scene;
  const rut = mix([theatre.track, theatre.soil], 0.55);
  brush.spread(shape, theatre.track, 0.3);
  brush.mottle(shape.path, rut, 11, 0.45);
  for (const share of [0.28, 0.72]) {
    const lane = pathOf(laneOf(shape, share), false);
    brush.stroke(lane, rut, 0.34, 0.22);
    brush.stroke(lane, theatre.soil, 0.09, 0.3, [2.3, 0.4, 4, 0.7, 1.1, 0.3]);
  }
  brush.stroke(
    pathOf(laneOf(shape, 0.5), false),
    theatre.ground[2],
    0.2,
    0.3,
    [0.9, 0.7, 0.1, 0.4, 2, 1.2],
  );
  brush.roughen(shape.path, 0.2);
  brush.along(shape, 0.5, (at, chance) => {
    if (chance() < 0.35) brush.stamp("tuft", at, chance(0.12, 0.28), theatre.grass);
  });
  for (const { feature, path } of scene.beneath())
    if (feature.look === "water") bridge(scene, path);
};
