// Houses, villages and other things that people have built on an area.
import type { Point } from "../../types";
import { areaOf, between, clamp } from "../geometry";
import { chanceAt } from "./chance";
import { sandbags, wire } from "./lines";
import type { Painter, Scene } from "./scene";
import { cornersOf, type Frame, pathOf, shapeOf } from "./shape";
import { sunOn } from "./sprites";
import { mix } from "./theatres";

const TIMBER = "#6a4e30";

/** One slope, between two corners of the eaves and two ends of the ridge. */
function slope({ brush, theatre }: Scene, corners: [Point, Point, Point, Point], light: number) {
  const [left, right, high, top] = corners;
  const path = pathOf(corners);
  const isThatch = theatre.roof === "thatch";
  brush.fill(path, mix(theatre.roofing, light));
  const lines = (count: number, line: (share: number) => Point[]) =>
    new Path2D(
      Array.from({ length: count }, (_, i) => `M${line((i + 0.5) / count).join(" ")}`).join(""),
    );
  const straws = lines(isThatch ? 26 : 0, (share) => [
    between(left, right, share),
    between(top, high, share),
  ]);
  const courses = lines(isThatch ? 2 : 7, (share) => [
    between(left, top, share),
    between(right, high, share),
  ]);
  brush.within(path, () => {
    brush.stroke(straws, theatre.roofing[0], 0.03, 0.4);
    brush.stroke(courses, theatre.roofing[0], 0.045, 0.55);
    if (!isThatch) brush.stroke(courses, theatre.roofing[0], 0.2, 0.22, [0.001, 0.3]);
  });
  brush.stroke(path, mix(theatre.roofing, light - 0.3), 0.06);
}

function pitchedRoof(scene: Scene, frame: Frame) {
  const [a, b, c, d] = cornersOf(frame) as [Point, Point, Point, Point];
  const hip = (frame.width / frame.length) * (scene.theatre.roof === "thatch" ? 0.42 : 0.25);
  const [start, end] = [between(a, d, 0.5), between(b, c, 0.5)];
  const [near, far] = [between(start, end, hip), between(start, end, 1 - hip)];
  const light = (quarters: number) => 0.55 + 0.42 * sunOn(frame.angle + (quarters * Math.PI) / 2);
  scene.brush.stroke(pathOf([a, b, c, d]), "#241a0ecc", 0.16);
  slope(scene, [a, b, far, near], light(-1));
  slope(scene, [b, c, far, far], light(0));
  slope(scene, [c, d, near, far], light(1));
  slope(scene, [d, a, near, near], light(2));
  scene.brush.stroke(pathOf([near, far], false), mix(scene.theatre.roofing, 0.3), 0.14);
  scene.brush.roughen(pathOf([a, b, c, d]), 0.14);
  if (scene.theatre.roof === "tiles" && frame.width > 2) {
    const chimney = between(near, far, 0.2);
    scene.brush.block([chimney[0] + 0.12, chimney[1] + 0.12], 0.45, 0.45, "#0005");
    scene.brush.block(chimney, 0.4, 0.4, mix(scene.theatre.stone, 0.7));
    scene.brush.block(chimney, 0.2, 0.2, "#26221e");
  }
}

function walls({ brush, shape, theatre }: Scene) {
  const tones = theatre.roof === "flat" ? theatre.roofing : theatre.stone;
  brush.within(shape.path, () => brush.shadow(shape.path, 0.22, 0.36));
  brush.stroke(shape.path, mix([tones[0], "#000000"], 0.3), 0.44);
  brush.stroke(shape.path, mix([tones[1], "#ffffff"], 0.2), 0.3);
}

/** A hatch or a chest, and some pots; and indoors, a rug. */
function clutter({ brush, shape, isOpen }: Scene) {
  const { frame, seed } = shape;
  if (!frame || frame.width < 2.5) return;
  const chance = chanceAt(seed);
  const side = chance() < 0.5 ? 1 : -1;
  const [x, y] = [side * (frame.length / 2 - 0.85), frame.width / 2 - 0.85];
  brush.inFrame(frame, () => {
    brush.block([-x, y], 0.85, 0.85, "#3d2c1a", 0.05);
    for (const plank of [-0.24, 0, 0.24]) brush.block([plank - x, y], 0.2, 0.7, "#8a6a42");
    for (const offset of [0, 0.42]) {
      brush.dab([x - offset * side, -y], 0.19, "#96592f");
      brush.dab([x - offset * side, -y], 0.09, "#35231a");
    }
    if (!isOpen) return;
    ["#6e2f26", "#c9a566", "#8e4434"].forEach((colour, band) => {
      brush.block([0, 0], frame.length / 2.4 - 0.2 * band, frame.width / 2.8 - 0.2 * band, colour);
    });
  });
}

function flatRoof(scene: Scene) {
  const { brush, shape, theatre } = scene;
  brush.along(shape, 0.8, (centre, _, angle) =>
    brush.inFrame({ centre, angle }, () => brush.block([0, 0], 0.13, 0.76, TIMBER, 0.05)),
  );
  brush.fill(shape.path, mix(theatre.roofing, 0.95));
  brush.mottle(shape.path, theatre.roofing[0], 9, 0.3);
  brush.within(shape.path, () =>
    brush.scatter(
      shape,
      0.5,
      (centre, chance) =>
        brush.inFrame({ centre, angle: shape.angle }, () =>
          brush.block([0, 0], chance(1, 3), 0.04, `${theatre.roofing[0]}44`),
        ),
      0,
      1.5,
    ),
  );
  brush.roughen(shape.path, 0.1);
  clutter(scene);
  walls(scene);
}

function floor(scene: Scene) {
  const { brush, shape } = scene;
  brush.fill(shape.path, "#4d3a26");
  brush.within(shape.path, () =>
    brush.scatter(
      shape,
      0.4,
      (centre, chance) =>
        brush.inFrame({ centre, angle: shape.angle }, () =>
          brush.block([chance(-0.4, 0.4), 0], 2.4, 0.36, mix(["#7c5e3c", "#a58558"], chance())),
        ),
      0,
      1.5,
    ),
  );
  brush.roughen(shape.path, 0.1);
  clutter(scene);
  walls(scene);
}

export const house: Painter = (scene) => {
  const { brush, shape, theatre, isOpen } = scene;
  brush.stroke(shape.path, theatre.soil, 0.9, 0.2);
  brush.shadow(shape.path, 0.25 + 0.4 * clamp(shape.feature.storeys, 1, 4));
  if (isOpen) return floor(scene);
  scene.last(() => {
    if (shape.frame && theatre.roof !== "flat") pitchedRoof(scene, shape.frame);
    else flatRoof(scene);
  });
};

function yard({ brush, shape, theatre }: Scene) {
  brush.spread(shape, mix([theatre.track, theatre.soil], 0.2), 0.35);
  brush.mottle(shape.path, theatre.soil, 11, 0.4);
  brush.roughen(shape.path);
}

/** Huts are scenery: the rules know only the whole area. */
function huts(scene: Scene, disorder: number) {
  const { brush, shape, theatre } = scene;
  const step = clamp(shape.thickness * 0.8, 1.2, 2.6);
  brush.scatter(
    shape,
    step,
    (centre, chance) => {
      const size = [1, 0.7].find((each) => scene.hasRoom(centre, step * 0.36 * each));
      const angle =
        shape.angle + chance(-0.4, 0.4) * disorder + (chance() < 0.3 * disorder ? Math.PI / 2 : 0);
      if (!size) {
        if (disorder > 0)
          scene.later(() =>
            brush.stand(theatre.trees.at(-1) ?? "palm", centre, step * 0.28, theatre.leaves),
          );
        return;
      }
      const frame = {
        centre,
        angle,
        length: step * size * chance(0.62, 0.8),
        width: step * size * 0.5,
      };
      const hut = shapeOf({ ...shape.feature, storeys: 0, points: cornersOf(frame) });
      scene.later(() => {
        brush.shadow(hut.path, 0.4);
        if (theatre.roof === "flat") flatRoof({ ...scene, shape: hut });
        else pitchedRoof(scene, frame);
      });
    },
    0.25 * disorder,
  );
}

const LARGEST_HOUSE = 25; // square inches

export const village: Painter = (scene) => {
  yard(scene);
  huts(scene, 1);
};

/** One house if it is small enough, and otherwise a village. */
export const dwellings: Painter = (scene) => {
  if (scene.shape.frame && areaOf(scene.shape.feature.points) <= LARGEST_HOUSE)
    scene.later(() => house(scene));
  else village(scene);
};

export const compound: Painter = (scene) => {
  yard(scene);
  huts(scene, 0);
  scene.later(() => wire(scene));
};

export const dugout: Painter = (scene) => {
  const { brush, shape, theatre } = scene;
  brush.spread(shape, theatre.soil, 0.4);
  brush.relief(shape, -0.5);
  brush.roughen(shape.path, 0.25);
  sandbags(scene);
};

export const lorry: Painter = (scene) => {
  const { brush, shape } = scene;
  const [left, top, right, bottom] = shape.box;
  const frame = shape.frame ?? {
    centre: shape.feature.centre,
    angle: 0,
    length: right - left,
    width: bottom - top,
  };
  scene.later(() => {
    brush.shadow(shape.path, 0.35);
    brush.inFrame(frame, () => {
      brush.pen.scale(frame.length / 20, frame.width / 10);
      for (const x of [-6.5, -3, 6.5]) brush.block([x, 0], 3, 10, "#23211d", 0.6);
      brush.block([7, 0], 6, 7.4, "#5d6142", 1.2);
      brush.block([5.9, 0], 1.2, 7, "#26343a", 0.4);
      brush.block([3.8, 0], 3.4, 8.4, "#70754f", 0.8);
      brush.block([-4.1, 0], 11.8, 9.2, "#6f6a48", 0.6);
      brush.block([-4.1, 0], 11.4, 6.4, "#8b855c", 0.6);
      for (const x of [-7.7, -5.3, -2.9, -0.5]) brush.block([x, 0], 0.3, 9.2, "#55513a");
    });
    brush.roughen(shape.path, 0.12);
  });
};
