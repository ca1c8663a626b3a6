// A district, drawn as a surveyor's sheet is.
import type { Feature, Point } from "../../types";
import { between } from "../geometry";
import type { Brush } from "./brush";
import { pathOf, type Shape, shapeOf } from "./shape";

const INK = "#4a3a26";
const TREE = new Path2D(
  "M0 .46V.22M-.14.22a.2.2 0 0 1-.13-.34a.28.3 0 1 1 .54 0a.2.2 0 0 1-.13.34z",
);
const PEAK = new Path2D("M-1.2.6Q-.5 0-.1-.8L.2-.55Q.6.1 1.2.6");
const PEAK_SHADE = new Path2D("M-.1-.8L.2-.55Q.6.1 1.2.6H.1L.2.1L-.1-.2z");
const REEDS = new Path2D("M-.35 0h.7M0 0v-.3M-.12 0l-.1-.2M.12 0l.1-.2");
const NEEDLE = new Path2D("M0-1.7L.3-.3L1.7 0L.3.3L0 1.7L-.3.3L-1.7 0L-.3-.3z");
const NEEDLE_SHADE = new Path2D("M0 0V-1.7L.3-.3zM0 0H1.7L.3.3zM0 0V1.7L-.3.3zM0 0H-1.7L-.3-.3z");

/** Its corners are rounded, since nothing is measured on a district's map. */
function rounded({ feature, edges }: Shape, sheet: Shape): Shape {
  const [, , width, depth] = sheet.box;
  const isOnEdge = ([x, y]: Point) => x <= 0 || y <= 0 || x >= width || y >= depth;
  const cut = (points: Point[]) =>
    points.flatMap((point, i): Point[] =>
      isOnEdge(point)
        ? [point]
        : [i - 1, (i + 1) % points.length].map((next) =>
            between(point, points.at(next) ?? point, 0.2),
          ),
    );
  return shapeOf({ ...feature, points: cut(cut(cut(edges.map(([from]) => from)))) });
}

function symbols(brush: Brush, shape: Shape, step: number, draw: () => void) {
  const places: [Point, number][] = [];
  brush.scatter(shape, step, (at, chance) => places.push([at, chance(0.75, 1.2)]), 0.8);
  for (const [centre, size] of places.sort((a, b) => a[0][1] - b[0][1])) {
    brush.inFrame({ centre, angle: 0 }, () => {
      brush.pen.scale(size, size);
      draw();
    });
  }
}

function wash(brush: Brush, shape: Shape, colour: string) {
  brush.fill(shape.path, colour, 0.45);
  brush.mottle(shape.path, colour, 17, 0.6);
  brush.fringe(shape, `${colour}cc`, 0.6);
}

function settlement(brush: Brush, shape: Shape) {
  wash(brush, shape, "#d9a988");
  brush.scatter(
    shape,
    0.62,
    (centre, chance) => {
      if (chance() < 0.15) return;
      brush.inFrame({ centre, angle: chance(-0.25, 0.25) }, () => {
        const [length, width] = [chance(0.3, 0.5), chance(0.22, 0.36)];
        brush.block([0.04, 0.04], length, width, INK);
        brush.block([0, 0], length, width, "#a8482f");
      });
    },
    0.3,
  );
}

function camp(brush: Brush, shape: Shape) {
  wash(brush, shape, "#c9b88a");
  brush.stroke(shape.path, INK, 0.07);
  brush.along(shape, 0.5, (at) => brush.dab(at, 0.1, INK));
  symbols(brush, shape, 0.95, () =>
    brush.fill(new Path2D("M-.3.2L0-.28L.3.2H.08L0 0L-.08.2z"), INK),
  );
}

function draw(brush: Brush, shape: Shape, look: Feature["look"]) {
  if (look === "trees" || look === "scrub") {
    wash(brush, shape, "#8fae6c");
    symbols(brush, shape, look === "trees" ? 0.85 : 1.8, () => {
      brush.fill(TREE, "#6f9655");
      brush.stroke(TREE, "#35502a", 0.055);
    });
  } else if (look === "rise" || look === "rocks") {
    wash(brush, shape, "#c9a671");
    symbols(brush, shape, 1.9, () => {
      brush.fill(PEAK, "#e6d3a6");
      brush.fill(PEAK_SHADE, "#9c7c4c");
      brush.stroke(PEAK, INK, 0.07);
    });
  } else if (look === "crops") {
    wash(brush, shape, "#d8cb7c");
    brush.within(shape.path, () =>
      brush.scatter(
        shape,
        2,
        (centre, chance) =>
          brush.inFrame({ centre, angle: shape.angle + (chance() < 0.5 ? Math.PI / 2 : 0) }, () => {
            brush.block([0, 0], 1.8, 1.8, chance() < 0.5 ? "#a9b56a55" : "#d2b05a55");
            for (const y of [-0.6, -0.3, 0, 0.3, 0.6]) brush.block([0, y], 1.6, 0.04, "#7a6c3888");
          }),
        0.08,
      ),
    );
  } else if (look === "marsh") {
    wash(brush, shape, "#9dbfae");
    symbols(brush, shape, 1.2, () => brush.stroke(REEDS, "#35606e", 0.05));
  } else if (look === "water" || look === "road") {
    brush.stroke(shape.path, look === "road" ? INK : "#3f7390", 0.14);
    brush.fill(shape.path, look === "road" ? "#d8b078" : "#9cc6d8");
  } else if (look === "house") settlement(brush, shape);
  else if (look === "hollow") camp(brush, shape);
  else brush.stroke(shape.path, INK, 0.1, 1, look === "wall" ? [] : [0.3, 0.3]);
}

export function drawDistrict(brush: Brush, sheet: Shape, shapes: Shape[]) {
  const [, , width, depth] = sheet.box;
  brush.fill(sheet.path, "#ecdfba");
  brush.mottle(sheet.path, "#d6c391", 37, 0.6);
  for (const shape of shapes) {
    const { look, closed } = shape.feature;
    draw(brush, closed ? rounded(shape, sheet) : shape, look);
  }
  brush.roughen(sheet.path, 0.07);
  brush.fringe(sheet, "#8a6a3488", 2);
  const inset = (by: number) =>
    pathOf([
      [by, by],
      [width - by, by],
      [width - by, depth - by],
      [by, depth - by],
    ]);
  brush.stroke(inset(0.2), "#ecdfba", 0.45);
  brush.stroke(inset(0.4), INK, 0.07);
  brush.inFrame({ centre: [width - 3, depth - 3], angle: 0 }, () => {
    brush.stroke(
      new Path2D("M-1.1 0a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0-2.2 0M-.2-1.95v-.55l.4.55v-.55"),
      INK,
      0.07,
    );
    brush.fill(NEEDLE, "#f6edd2");
    brush.fill(NEEDLE_SHADE, INK);
    brush.stroke(NEEDLE, INK, 0.05);
  });
}
