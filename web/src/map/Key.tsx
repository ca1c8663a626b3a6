// What each thing on this table is, and what its ground does.
import type { ComponentChildren } from "preact";
import type { Counter, Feature, Miniature as Model, Table } from "../types";
import { Dialog } from "../ui/parts";
import { capital, plain } from "../words";
import { isLine } from "./footing";
import { Thumbnail } from "./Ground";
import { Icon } from "./Icon";
import { isMarker, isVehicle, Miniature, type Side, sideOf } from "./Miniature";
import { Terrain } from "./Terrain";

const SIGNS = {
  leader: "A leader",
  wounded: "Wounded, or has lost men",
  pinned: "Pinned",
  shaken: "Shaken, or under fire",
  fighting: "Fighting hand to hand",
  unloaded: "Unloaded or jammed",
  watching: "Watching",
  escorting: "Has prisoners or casualties",
  flying: "In the air",
  riding: "In a vehicle",
};

export const PLAIN_FIGURE: Model = {
  kind: "figure",
  armament: "rifle",
  headgear: "helmet",
  shield: false,
  signs: [],
};

const SAMPLE = {
  miniature: PLAIN_FIGURE,
  badge: "A",
  facing: null,
  men: null,
  out: false,
  stance: null,
  wounds: 0,
};

function Entry({
  words,
  side,
  children,
}: {
  words: string;
  side?: Side;
  children: ComponentChildren;
}) {
  return (
    <li>
      <svg viewBox="-14 -14 28 28" aria-hidden="true" class={side}>
        {children}
      </svg>
      {words}
    </li>
  );
}

function wordsFor(model: Model): string {
  const isArmed = model.armament !== "none" && !isVehicle(model) && model.kind !== "casualty";
  return capital(
    plain(isArmed && !isMarker(model) ? `${model.kind} with ${model.armament}` : model.kind),
  );
}

/** One of each, by what is said of it. */
const oneOfEach = <T,>(items: T[], say: (item: T) => string) => [
  ...new Map(items.map((item) => [say(item), item])),
];

function Pieces({ counters, sides }: { counters: Counter[]; sides: string[] }) {
  const shown = counters.filter(({ at, out, kind }) => at && !out && kind !== "group");
  const hasStances = shown.some(({ stance }) => stance);
  const states: [string, Partial<Counter>][] = [
    ["Hidden from the enemy", { miniature: { ...PLAIN_FIGURE, signs: ["hidden"] } }],
    ["The point shows facing", { facing: 0 }],
    ["Down", { out: true }],
    ...(hasStances ? ["standing", "running", "kneeling", "prone"] : []).map(
      (stance): [string, Partial<Counter>] => [capital(stance), { stance }],
    ),
  ];
  return (
    <>
      {oneOfEach(shown, ({ side }) => side ?? "Markers").map(([heading, { side }]) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <ul>
            {oneOfEach(
              shown.filter((each) => each.side === side),
              (each) => wordsFor(each.miniature),
            ).map(([words, counter]) => (
              <Entry key={words} words={words}>
                <Miniature
                  counter={{
                    ...SAMPLE,
                    men: counter.men,
                    miniature: { ...counter.miniature, signs: [] },
                  }}
                  side={sideOf(counter, sides)}
                />
              </Entry>
            ))}
          </ul>
        </section>
      ))}
      <h3>Bases and tags</h3>
      <ul>
        {states.map(([words, state]) => (
          <Entry key={words} words={words}>
            <Miniature counter={{ ...SAMPLE, ...state }} side="first" />
          </Entry>
        ))}
        {Object.entries(SIGNS).map(([sign, words]) => (
          <Entry key={sign} words={words}>
            <g class="tag first">
              <rect x={-9} y={-9} width={18} height={18} rx={3} />
              <Icon name={sign} size={14} />
            </g>
          </Entry>
        ))}
      </ul>
      <p class="aside">
        On a tag, ×6 is six men and ↑1 is one storey up. A gold ring marks who is chosen, and a
        white one who else may act. A base that has made way for another has a thread to its true
        place.
      </p>
    </>
  );
}

/** A small table with only this kind of ground on it. */
function sampleOf(feature: Feature, table: Table): Table {
  const points: Feature["points"] = isLine(feature)
    ? [
        [0, 2],
        [6, 2],
      ]
    : [
        [0.5, 0.5],
        [5.5, 0.5],
        [5.5, 3.5],
        [0.5, 3.5],
      ];
  const features = [{ ...feature, points, closed: !isLine(feature) }];
  return { ...table, width: 6, depth: 4, features, openings: [], backdrop: undefined };
}

interface Props {
  table: Table;
  counters: Counter[];
  sides: string[];
  isPlain: boolean;
  onPlain: (isPlain: boolean) => void;
  onClose: () => void;
}

export function Key({ table, counters, sides, isPlain, onPlain, onClose }: Props) {
  return (
    <Dialog title="Key to the map" onClose={onClose} wide>
      <div class={isPlain ? "key plain-style" : "key"}>
        <label class="row">
          <input type="checkbox" checked={isPlain} onChange={() => onPlain(!isPlain)} /> Plain
          style: flat colours and lettered bases
        </label>
        <Pieces {...{ counters, sides }} />
        <h3>Ground</h3>
        <ul class="grounds">
          {oneOfEach(table.features, ({ kind, effect }) => `${kind} ${effect}`).map(
            ([key, feature]) => (
              <li key={key}>
                {isPlain ? (
                  <svg viewBox="0 0 6 4" aria-hidden="true">
                    <Terrain table={sampleOf(feature, table)} />
                  </svg>
                ) : (
                  <Thumbnail table={sampleOf(feature, table)} />
                )}
                <span>
                  {capital(plain(feature.kind))} <small>{feature.effect}</small>
                </span>
              </li>
            ),
          )}
        </ul>
        <p class="aside">
          Icons by Lorc, Delapouite and others, from game-icons.net, under CC BY 3.0.
        </p>
      </div>
    </Dialog>
  );
}
