// A tag for each piece or group, and then the names of places. One that has no room waits for a
// closer zoom.
import type { Counter, Feature, Point, Table } from "../types";
import { lengthWords } from "../units";
import { plain } from "../words";
import { isLine } from "./footing";
import { areaOf, type Box, boxOf, distance, holds, middleOf, overlap, toward } from "./geometry";
import { blank } from "./ground/sprites";
import { Icon } from "./Icon";
import { isInRanks, labeller, type OnTable, placesBeside, type Stand } from "./layout";
import { isDown, isMarker, sideOf } from "./Miniature";

// In pixels.
const [TAG_HEIGHT, PADDING, SIGN_WIDTH, NAME_HEIGHT, LETTER_WIDTH] = [13, 3, 11, 16, 6];
const LEAST_TAGGED = 7; // the radius of a base

const TAG_FONT = "700 10px system-ui, sans-serif";
const NAME_FONT = "italic 12.5px Georgia, 'Liberation Serif', serif";

const MOST_NAMES = 500;

const ruler = blank(1);
export const widthOf = (text: string, font: string) =>
  Object.assign(ruler, { font }).measureText(text).width;

interface Tag {
  name: string;
  text: string;
  signs: string[];
  stands: Stand[];
}

function signsOf(counter: Counter): string[] {
  const signs = counter.miniature.signs.filter(
    (sign) => sign !== "hidden" && !(sign === "leader" && isInRanks(counter)),
  );
  return counter.wounds > 0 ? [...signs, "wounded"] : signs;
}

function tagsOf(stands: Stand[]): Tag[] {
  const tags = new Map<string, Tag>();
  for (const stand of stands) {
    const { counter } = stand;
    if (counter.out || isDown(counter) || isMarker(counter.miniature)) continue;
    const { badge, men, storey } = counter;
    const name = (isInRanks(counter) && counter.group) || counter.name;
    const words = [
      badge.toUpperCase(),
      men === null ? "" : `×${men}`,
      storey > 0 ? `↑${storey}` : "",
    ];
    const text = isInRanks(counter) ? name : words.filter(Boolean).join(" ");
    const tag = tags.get(name) ?? { name, text, signs: [], stands: [] };
    tag.signs = [...new Set([...tag.signs, ...signsOf(counter)])];
    tag.stands.push(stand);
    tags.set(name, tag);
  }
  for (const tag of tags.values()) {
    const middle = middleOf(tag.stands.map(({ at }) => at));
    tag.stands.sort((a, b) => distance(a.at, middle) - distance(b.at, middle));
  }
  return [...tags.values()];
}

type Place = ReturnType<typeof labeller>;

const shownAt = ([x, y]: Point, pixel: number) => ({
  transform: `translate(${x}px,${y}px) scale(${pixel})`,
});

function drawTag(
  { name, text, signs, stands }: Tag,
  { sides, pixel, chosen }: Props,
  place: Place,
) {
  const [first] = stands;
  const isSpeck = stands.length === 1 && (first?.radius ?? 0) < LEAST_TAGGED * pixel;
  if (!first || (isSpeck && name !== chosen)) return null;
  const textWidth = widthOf(text, TAG_FONT);
  const width = textWidth + signs.length * SIGN_WIDTH + 2 * PADDING;
  const size: Point = [(width + 1) * pixel, (TAG_HEIGHT + 1) * pixel];
  const at = place(placesBeside(stands, size), size);
  const left = PADDING - width / 2;
  return (
    at && (
      <g
        key={name}
        class={`tag ${sideOf(first.counter, sides)}`}
        data-for={name}
        style={shownAt(at, pixel)}
      >
        <rect x={-width / 2} y={-TAG_HEIGHT / 2} width={width} height={TAG_HEIGHT} rx={3} />
        <text x={left} y={3.6}>
          {text}
        </text>
        {signs.map((sign, i) => (
          <Icon key={sign} name={sign} size={10} x={left + textWidth + (i + 0.6) * SIGN_WIDTH} />
        ))}
      </g>
    )
  );
}

function drawRangeNames({ at, facing, ranges }: OnTable, pixel: number, place: Place) {
  return ranges.map(({ name, length, arc }) => {
    const text = `${name} ${lengthWords(length)}`;
    const size: Point = [(widthOf(text, TAG_FONT) + 4) * pixel, NAME_HEIGHT * pixel];
    const along = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map((step) =>
      toward(at, (facing ?? 0) + (step * arc) / 12, length),
    );
    const found = place(along, size);
    return (
      found && (
        <text key={name} style={shownAt(found, pixel)} y={3.6}>
          {text}
        </text>
      )
    );
  });
}

/** One that the scenario left unnamed, such as "wood 2", must be much larger than its name. */
function isWorthNaming(feature: Feature, pixel: number): boolean {
  const { name, kind, points } = feature;
  const isUnnamed = name.replace(/ \d+$/, "") === plain(kind);
  const room = Math.sqrt(areaOf(points)) * (isUnnamed ? 0.3 : 1.5);
  return !isLine(feature) && room > Math.max(5, name.length) * LETTER_WIDTH * pixel;
}

const isHouse = ({ look }: Feature) => look === "house";

/** A name lies on its ground; but beside a house, or anything else that it would hide. */
function drawName(feature: Feature, houses: Box[], pixel: number, place: Place) {
  const { name, centre, points } = feature;
  const size: Point = [(widthOf(name, NAME_FONT) + 4) * pixel, NAME_HEIGHT * pixel];
  const [left, top, right, bottom] = boxOf(points);
  const upon = [0, 1, 2, 4, 8]
    .flatMap((steps) => placesBeside([{ at: centre, radius: steps * size[1] }], [0, 0]))
    .filter((at) => holds(points, at));
  const beside = [bottom + 0.7 * size[1], top - 0.7 * size[1]].map((y): Point => [centre[0], y]);
  const isSmall = isHouse(feature) || Math.max(right - left, bottom - top) < 1.3 * size[0];
  const isClear = ([x, y]: Point) =>
    !houses.some((house) => overlap(house, [x - size[0] / 2, y, x + size[0] / 2, y]));
  const at = place((isSmall ? [...beside, ...upon] : upon).filter(isClear), size);
  return (
    at && (
      <text key={name} style={shownAt(at, pixel)} y={4}>
        {name}
      </text>
    )
  );
}

interface Props {
  stands: Stand[];
  table: Table;
  sides: string[];
  pixel: number;
  chosen?: string;
  showsRanges?: boolean;
}

export function Labels(props: Props) {
  const { stands, table, pixel, chosen, showsRanges } = props;
  const place = labeller(stands, [table.width, table.depth], 16 * pixel);
  const tags = tagsOf(stands)
    .sort((a, b) => Number(b.name === chosen) - Number(a.name === chosen))
    .map((tag) => drawTag(tag, props, place));
  const ranged = showsRanges && stands.find(({ counter }) => counter.name === chosen);
  const rangeNames = ranged && drawRangeNames(ranged.counter, pixel, place);
  const named = table.features.filter((each) => isWorthNaming(each, pixel)).slice(0, MOST_NAMES);
  const houses = table.features.filter(isHouse).map(({ points }) => boxOf(points));
  const names = [...new Set([...named.filter(isHouse), ...named])].map((each) =>
    drawName(each, houses, pixel, place),
  );
  return (
    <>
      <g class="place-names" style={{ font: NAME_FONT }}>
        {names}
      </g>
      <g class="map-label range-names" style={{ font: TAG_FONT }}>
        {rangeNames}
      </g>
      <g class="tags" style={{ font: TAG_FONT }}>
        {tags}
      </g>
    </>
  );
}
