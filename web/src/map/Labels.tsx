// A tag for each piece or group, and then the names of places. One that has no room waits for a
// closer zoom.
import type { Counter, Feature, Point, Table } from "../types";
import { isLine } from "./footing";
import { boxOf, distance, middleOf } from "./geometry";
import { blank } from "./ground/sprites";
import { Icon } from "./Icon";
import { isInRanks, labeller, type Stand } from "./layout";
import { isDown, isMarker, sideOf } from "./Miniature";

// In pixels.
const [TAG_HEIGHT, PADDING, SIGN_WIDTH, NAME_HEIGHT] = [13, 3, 11, 17];
const TAG_FONT = "700 10px system-ui, sans-serif";
const NAME_FONT = "italic 600 13px Georgia, 'Liberation Serif', serif";

const ruler = blank(1);
const widthOf = (text: string, font: string) =>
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

/** One that the scenario left unnamed, such as "wood 2", must be much larger than its name. */
function isWorthNaming(feature: Feature, pixel: number): boolean {
  const { name, kind, points } = feature;
  const [left, top, right, bottom] = boxOf(points);
  const isUnnamed = name.replace(/ \d+$/, "") === kind.replaceAll("_", " ");
  const room = Math.max(right - left, bottom - top) * (isUnnamed ? 0.15 : 2);
  return !isLine(feature) && room > name.length * 6 * pixel;
}

interface Props {
  stands: Stand[];
  table: Table;
  sides: string[];
  pixel: number;
  chosen?: string;
}

export function Labels({ stands, table, sides, pixel, chosen }: Props) {
  const place = labeller(stands, pixel, [table.width, table.depth]);
  const placed = (at: Point) => ({ transform: `translate(${at[0]}px,${at[1]}px) scale(${pixel})` });
  const tags = tagsOf(stands).sort((a, b) => Number(b.name === chosen) - Number(a.name === chosen));
  const drawnTags = tags.map(({ name, text, signs, stands: own }) => {
    const textWidth = widthOf(text, TAG_FONT);
    const width = textWidth + signs.length * SIGN_WIDTH + 2 * PADDING;
    const at = place(own, [width, TAG_HEIGHT]);
    const left = PADDING - width / 2;
    return (
      at &&
      own[0] && (
        <g
          key={name}
          class={`tag ${sideOf(own[0].counter, sides)}`}
          data-for={name}
          style={placed(at)}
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
  });
  const names = table.features
    .filter((each) => isWorthNaming(each, pixel))
    .slice(0, 400)
    .map(({ name, centre, points, look }) => {
      const [, top, , bottom] = boxOf(points);
      const isBuilt = look === "house" || bottom - top < 50 * pixel;
      const radii = [
        ...(isBuilt && look !== "road" && look !== "water"
          ? [(bottom - top) / 2 + 3 * pixel]
          : [0]),
        16 * pixel,
        40 * pixel,
      ];
      const size: Point = [widthOf(name, NAME_FONT) + 4, NAME_HEIGHT];
      const at = place(
        radii.map((radius) => ({ at: centre, radius })),
        size,
      );
      return (
        at && (
          <text key={name} style={placed(at)} y={4}>
            {name}
          </text>
        )
      );
    });
  return (
    <>
      <g class="place-names" style={{ font: NAME_FONT }}>
        {names}
      </g>
      <g class="tags" style={{ font: TAG_FONT }}>
        {drawnTags}
      </g>
    </>
  );
}
