// Paints a table from its features, each in the order in which the rules stack them.
import type { Feature, Point, Table } from "../../types";
import { isLine, stacked } from "../footing";
import { type Box, boxOf, clamp, holds, overlap, toward } from "../geometry";
import * as areas from "./areas";
import { Brush, OVERHANG } from "./brush";
import * as buildings from "./buildings";
import { drawDistrict } from "./district";
import * as lines from "./lines";
import type { Painter } from "./scene";
import { type Shape, shapeOf, weathered } from "./shape";
import { THEATRES } from "./theatres";

/** By look. A word in the name of the kind, or of the feature, may pick a closer likeness. */
type Painters = Partial<Record<Feature["look"], Record<string, Painter> & { usual: Painter }>>;

const AREAS: Painters = {
  trees: {
    usual: areas.wood(1.4),
    jungle: areas.wood(1.15),
    pines: areas.wood(1.25, ["conifer"]),
    orchard: areas.orchard(["broadleaf"]),
    plantation: areas.orchard(),
  },
  scrub: { usual: areas.scrub },
  crops: { usual: areas.crops, paddy: areas.paddy, grass: areas.tallGrass },
  water: { usual: areas.water },
  marsh: { usual: areas.marsh },
  rocks: { usual: areas.rocks, vehicle: buildings.lorry },
  hollow: { usual: areas.hollow, position: buildings.dugout },
  rise: { usual: areas.hill },
  road: { usual: areas.track },
  house: { usual: buildings.dwellings, village: buildings.village, compound: buildings.compound },
};

const LINES: Painters = {
  wall: { usual: lines.wall, dyke: lines.bank, sandbags: lines.sandbags },
  fence: {
    usual: lines.fence,
    hedge: lines.hedge,
    thorn: lines.hedge,
    wire: lines.wire,
    palisade: lines.palisade,
  },
  trees: { usual: lines.hedge },
  scrub: { usual: lines.hedge },
  hollow: { usual: lines.ditch },
  water: { usual: lines.ditch },
  rise: { usual: lines.bank },
};

/** These keep their straight edges. */
const BUILT = [
  areas.paddy,
  buildings.house,
  buildings.dwellings,
  buildings.compound,
  buildings.dugout,
  buildings.lorry,
];

/** Pixels to an inch, below which nobody could tell a weathered edge from a straight one. */
const LEAST_WEATHERED = 4;

function painterOf(feature: Feature): Painter {
  const { form, look, kind, name } = feature;
  if (form === "building") return buildings.house;
  if (form === "hill") return areas.hill;
  if (form === "door" || form === "window") return lines.opening;
  const painters = (isLine(feature) ? LINES : AREAS)[look];
  const words = `${kind} ${name}`.toLowerCase().split(/[\s_-]+/);
  const closest = words.find((word) => Object.hasOwn(painters ?? {}, word)) ?? "usual";
  return painters?.[closest] ?? (isLine(feature) ? lines.wall : areas.clearing);
}

/** The ground that lies wherever no other does. It runs past the table's edge. */
function openGround(table: Table, margin: number): Feature {
  const [right, bottom] = [table.width + margin, table.depth + margin];
  return {
    name: "",
    kind: table.ground_kind,
    look: table.ground,
    form: "area",
    closed: true,
    points: [
      [-margin, -margin],
      [right, -margin],
      [right, bottom],
      [-margin, bottom],
    ],
    centre: [0, 0],
    height: 0,
    storeys: 0,
    effect: "",
  };
}

function roomFor(shape: Shape, above: () => Shape[], table: Table) {
  let covers: Shape[] | undefined;
  const isOnTop = ([x, y]: Point) => {
    const at: Point = [clamp(x, 0.01, table.width - 0.01), clamp(y, 0.01, table.depth - 0.01)];
    covers ??= above().filter(({ feature }) => !isLine(feature));
    return (
      holds(shape.feature.points, at) && !covers.some(({ feature }) => holds(feature.points, at))
    );
  };
  return (at: Point, radius: number) =>
    isOnTop(at) &&
    [0, 60, 120, 180, 240, 300].every((bearing) => isOnTop(toward(at, bearing, radius)));
}

export interface Canvas {
  /** It draws in inches. */
  pen: CanvasRenderingContext2D;
  /** The part of the table to paint, and the pixels to an inch. */
  box: Box;
  scale: number;
}

/** `unroofed` names the buildings whose floors are to be seen. */
export function paintTable({ pen, box, scale }: Canvas, table: Table, unroofed: string[]) {
  const brush = new Brush(pen, box, scale);
  const ground = openGround(table, OVERHANG);
  const openings = table.openings.map(
    (opening): Feature => ({ ...ground, closed: false, ...opening }),
  );
  const inView = (features: Feature[]) =>
    features.filter(({ points }) => overlap(boxOf(points, 2 * OVERHANG), box)).map(shapeOf);
  const features = stacked(table.features);
  if (table.theatre === "map")
    return drawDistrict(brush, shapeOf(openGround(table, 0)), inView(features));

  const theatre = THEATRES[table.theatre];
  const shapes = inView([ground, ...features, ...openings]);
  const tall: (() => void)[] = [];
  const roofs: (() => void)[] = [];
  const finishTall = () => {
    for (const paint of tall.splice(0)) paint();
  };
  shapes.forEach((shape, index) => {
    const { feature } = shape;
    const touching = (from: number, to?: number) => () =>
      shapes.slice(from, to).filter((other) => overlap(other.box, shape.box));
    // No tree may hide a wall.
    if (feature.form === "building" || isLine(feature)) finishTall();
    const paint = feature === ground && ground.look === "plain" ? areas.earth : painterOf(feature);
    const isNatural = !isLine(feature) && !BUILT.includes(paint) && feature !== ground;
    paint({
      brush,
      shape: isNatural && scale > LEAST_WEATHERED ? weathered(shape, table) : shape,
      theatre,
      beneath: touching(1, index),
      hasRoom: roomFor(shape, touching(index + 1), table),
      isOpen: unroofed.includes(feature.name),
      later: (work) => tall.push(work),
      last: (work) => roofs.push(work),
    });
  });
  finishTall();
  for (const paint of roofs) paint();
}
