// One screen for all the facts of an action, or for a stage of its dice and whatever they raise.
// Lines that follow from an answer appear once it is given.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../table/useSeat";
import type { SheetLine, Values } from "../types";
import { useKept } from "../ui/kept";
import { Problem, submitting } from "../ui/parts";
import {
  answersOf,
  answerTo,
  type Entered,
  isYesOrNo,
  lacksRange,
  spellFact,
  valuesOf,
} from "./answers";
import { Cast } from "./Cast";
import { Facts } from "./Facts";
import { Pad } from "./Pad";
import { useFirstUnseen } from "./useFirstUnseen";
import { useSheet } from "./useSheet";
import { shotsOf, VOLLEY, verdictsOf, withVolley } from "./volley";

const BY_FACES = "by faces";

/** What the main button says. */
function nextWords(lines: SheetLine[], blanks: SheetLine[]): string {
  if (blanks.length > 0)
    return blanks.length < lines.length ? "Throw the rest for me" : "Throw for me";
  if (lines.some(({ form }) => form?.length)) return "That's right";
  return lines.some(({ dice }) => dice) ? "Enter" : "Done";
}

/** Within its list. The page itself must stay, with the button under the thumb. */
function bringToTop(part: Element | null | undefined): void {
  const list = part?.closest(".questions");
  if (part && list)
    list.scrollTop += part.getBoundingClientRect().top - list.getBoundingClientRect().top;
}

export function Sheet({ seat }: { seat: Seat }) {
  const [entered, setEntered] = useKept<Entered>(`sheet ${seat.id} ${seat.view.moment}`, {});
  // The throw that was picked, and whether it is half typed, so that nothing follows from it yet.
  const [picked, pick] = useState<{ key: string; isTyping?: boolean }>();
  const {
    lines: asked,
    isStale,
    problem,
    submit,
  } = useSheet(seat, answersOf(entered, picked?.isTyping ? picked.key : undefined));
  const shots = shotsOf(asked);
  const isByFaces = entered[VOLLEY]?.answer === BY_FACES;
  const lines = isByFaces ? asked : withVolley(asked);
  const thrown = ({ key }: SheetLine) => entered[key]?.answer ?? "";
  const casts = lines.filter(({ dice }) => dice);
  const facts = lines.filter(({ dice }) => !dice);
  const blanks = casts.filter((line) => !thrown(line));
  const active = casts.find(({ key }) => key === picked?.key) ?? blanks[0];
  const unmeasured = facts.find((line) => lacksRange(line, valuesOf(line, entered)));
  const open = facts.find((line) => isYesOrNo(line) && valuesOf(line, entered).yes === undefined);

  const form = useRef<HTMLFormElement>(null);
  const partOf = (line: SheetLine | undefined) =>
    form.current?.querySelector(`[data-key="${line?.key}"]`);
  // The line that was last answered leads to the next, which is brought into sight.
  const next = active ?? open ?? (casts.length > 0 ? (facts[0] ?? casts.at(-1)) : undefined);
  useLayoutEffect(() => {
    const box = form.current?.querySelector<HTMLElement>(active ? ".active input" : ".primary");
    box?.focus({ preventScroll: true });
    partOf(next)?.scrollIntoView({ block: "nearest" });
  }, [next?.key, !active, casts.length, lines.length > 0]);

  const belowSight = useFirstUnseen(
    form,
    facts.filter((line) => !line.early && !line.remembered && !line.series).map(({ key }) => key),
  );

  const enter = ({ key }: SheetLine, answer: string, values?: Values) => {
    const verdicts = key === VOLLEY ? verdictsOf(shots, answer) : {};
    const all = { ...entered, ...verdicts, [key]: { answer, values } };
    setEntered(all);
    return all;
  };
  const cast = (line: SheetLine, faces: string, isWhole: boolean) => {
    enter(line, faces);
    pick(isWhole ? undefined : { key: line.key, isTyping: true });
  };
  const edit = (line: SheetLine, values: Values) => enter(line, spellFact(line, values), values);
  const send = async (all: Entered) => {
    pick(undefined);
    if (await submit(answersOf(all), (line) => answerTo(line, all))) setEntered(undefined);
  };
  const say = (yes: boolean) => open && send(edit(open, { yes }));
  const unseen = !active && !unmeasured && facts.find(({ key }) => key === belowSight);
  const asks = !active && !unmeasured && !unseen && open;
  const goOn = () => {
    if (unmeasured && !active) partOf(unmeasured)?.querySelector("input")?.focus();
    else if (unseen) bringToTop(partOf(unseen));
    else if (asks) say(true);
    else send(entered);
  };
  // Enter goes on to the next throw, and leaves none to the program unless its box is empty.
  const onKeyDown = (event: KeyboardEvent, line: SheetLine) => {
    if (event.key === "Enter" && thrown(line) && lines.at(-1) !== line) {
      event.preventDefault();
      pick(undefined);
    }
  };

  const showsFaults = !seat.reply?.refused;
  // The keys keep their place between throws, so that no button moves under a finger.
  const padded = active ?? (facts.length === 0 ? casts.at(-1) : undefined);
  return (
    <form ref={form} class="answers" aria-busy={isStale} onSubmit={submitting(goOn)}>
      <div class="questions">
        <Problem text={problem} />
        {casts.map((line) => (
          <Cast
            key={line.key}
            {...{ line, showsFaults }}
            thrown={thrown(line)}
            isActive={line === active}
            onPick={() => pick({ key: line.key })}
            onType={(faces) => cast(line, faces, false)}
            onKeyDown={(event) => onKeyDown(event, line)}
          />
        ))}
        {shots.length > 0 && !entered[VOLLEY] && (
          <button
            type="button"
            class="quiet small"
            onClick={() => setEntered({ ...entered, [VOLLEY]: { answer: BY_FACES } })}
          >
            Give each die instead
          </button>
        )}
        <Facts lines={facts} {...{ entered, showsFaults }} onEdit={edit} />
      </div>
      {lines.length > 0 && (
        <div class="dock">
          {padded?.dice && (
            <Pad
              dice={padded.dice}
              thrown={picked?.isTyping ? thrown(padded) : ""}
              disabled={!active}
              onChange={(faces, isWhole) => cast(padded, faces, isWhole)}
            />
          )}
          <div class="row">
            <button type="submit" class={blanks.length > 0 ? "go" : "go primary"}>
              {unmeasured && !active
                ? "Give the range"
                : unseen
                  ? "Next question ↓"
                  : asks
                    ? "Yes"
                    : nextWords(lines, blanks)}
            </button>
            {asks && (
              <button type="button" class="go" onClick={() => say(false)}>
                No
              </button>
            )}
          </div>
        </div>
      )}
    </form>
  );
}
