// What the seat is asked for, and the choices that it has.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Chance, Choice } from "../types";
import { Chips } from "../ui/parts";
import { capital, percent, plain, spell } from "../words";
import { Question } from "./Question";
import type { Aim } from "./useAim";
import type { Seat } from "./useSeat";
import { Marked, needs, Terms } from "./Working";

const FEW = 8;

function OddsStrip({ name, chances }: { name: string; chances: Chance[] }) {
  return (
    <span class="odds">
      <span class="strip" aria-hidden="true">
        {chances.map(({ value, p }, index) => (
          <i
            key={spell(value)}
            style={{
              flexGrow: p * 100,
              opacity: 0.18 + (0.82 * index) / Math.max(1, chances.length - 1),
            }}
          />
        ))}
      </span>
      {capital(plain(name))}:{" "}
      {chances
        .filter(({ p }) => p >= 0.0005)
        .map(({ value, p }) => `${plain(spell(value))} ${percent(p)}`)
        .join(" · ")}
    </span>
  );
}

function ChoiceButton({ choice, seat, aim }: { choice: Choice; seat: Seat; aim: Aim }) {
  const { label, test, odds, actor } = choice;
  const weigh = () => aim.weigh(choice);
  const leave = () => aim.weigh(undefined);
  return (
    <button
      type="button"
      class="choice"
      data-verb={choice.verb}
      onClick={() => seat.send(choice.command)}
      onPointerEnter={weigh}
      onFocus={weigh}
      onPointerLeave={leave}
      onBlur={leave}
    >
      <span>
        {capital(
          actor && label.startsWith(actor) && label.includes(": ", actor.length)
            ? label.slice(actor.length).replace(/^[^:]*: /, "")
            : label,
        )}
      </span>
      {test && (
        <small>
          {capital(test.label ?? "")} {needs(test)} <Terms terms={test.terms ?? []} />
        </small>
      )}
      {Object.entries(odds ?? {}).map(([name, chances]) => (
        <OddsStrip key={name} name={name} chances={chances} />
      ))}
    </button>
  );
}

function Choices({ seat, aim }: { seat: Seat; aim: Aim }) {
  const [unfolded, setUnfolded] = useState<string>();
  const { actions, moment } = seat.view;
  const own = actions.filter(({ actor }) => actor && actor === aim.actor);
  const general = actions.filter(({ actor }) => !actor);
  const all = seat.setting.orders_stand ? own : [...own, ...general];
  const onTarget = all.filter(({ target }) => target && target === aim.other);
  // What a drag does better goes last, and is folded away if the list is long.
  const isDragged = ({ verb, odds, target }: Choice) =>
    !odds && !target && aim.verbs.some(({ name }) => name === verb);
  const rest = all.filter(isDragged);
  const first = onTarget.length > 0 ? onTarget : all.filter((choice) => !isDragged(choice));
  const folds = onTarget.length === 0 && all.length > FEW && rest.length > 2 && unfolded !== moment;
  return (
    <div class="choices">
      {[...first, ...(folds || onTarget.length > 0 ? [] : rest)].map((choice) => (
        <ChoiceButton key={choice.command} {...{ choice, seat, aim }} />
      ))}
      {folds && (
        <button type="button" class="quiet" onClick={() => setUnfolded(moment)}>
          Show {rest.length} suggested moves
        </button>
      )}
      {onTarget.length > 0 && (
        <button type="button" class="quiet" onClick={() => aim.pick(undefined)}>
          Show every choice
        </button>
      )}
    </div>
  );
}

function Dragging({ seat, aim }: { seat: Seat; aim: Aim }) {
  const command = aim.place && aim.commandTo(aim.place);
  if (!aim.verb) return null;
  return (
    <div class="dragging">
      <span>Drag {aim.actor} on the map to</span>
      <Chips
        label="What a drag does"
        options={aim.verbs.map(({ name }) => name)}
        chosen={aim.verb.name}
        onChoose={aim.setVerb}
      />
      {command && (
        <button type="button" class="primary" onClick={() => seat.send(command)}>
          {capital(aim.verb.name)} here
        </button>
      )}
    </div>
  );
}

function Reply({ seat: { reply, view, send } }: { seat: Seat }) {
  const shown = useRef<HTMLParagraphElement>(null);
  // A long form has its button far below.
  useEffect(() => void shown.current?.scrollIntoView({ block: "nearest" }), [reply]);
  if (!reply) return null;
  const [cause, forcible] = reply.text.split("; an umpire may `force` it");
  const hinted = reply.text.match(/^Try `(.*?)`\. (.*)/s);
  return (
    <p
      ref={shown}
      class={reply.refused ? "problem" : "notice"}
      role={reply.refused ? "alert" : "status"}
    >
      <Marked text={capital(hinted?.[2] ?? cause ?? "")} />{" "}
      {forcible !== undefined && view.seat.may_override && (
        <button type="button" class="small" onClick={() => send("force")}>
          Allow it anyway
        </button>
      )}
      {hinted?.[1] && (
        <button type="button" class="small" onClick={() => send(hinted[1] ?? "")}>
          Do that
        </button>
      )}
    </p>
  );
}

export function Orders({ seat, aim }: { seat: Seat; aim: Aim }) {
  const { view } = seat;
  const next = seat.setting.sides[view.seat.to_answer === "first" ? 0 : 1]?.name;
  return (
    <>
      <h2 class="prompt" aria-live="polite">
        {view.seat.busy && !view.over ? (
          `${view.to_act ?? "The computer"}: thinking…`
        ) : (
          <Marked text={view.prompt ?? ""} />
        )}
      </h2>
      <Reply seat={seat} />
      {view.seat.curtain && view.seat.viewer !== view.seat.to_answer && (
        <button type="button" class="primary" onClick={() => seat.sitAs(undefined)}>
          Hand the screen to {next}
        </button>
      )}
      {view.ask && <Question key={view.moment} seat={seat} ask={view.ask} />}
      {seat.setting.orders_stand && (
        <div class="choices">
          {view.actions.map(
            (choice) =>
              !choice.actor && <ChoiceButton key={choice.command} {...{ choice, seat, aim }} />,
          )}
        </div>
      )}
      {aim.actors.length > 1 && (
        <Chips label="Who is to act" options={aim.actors} chosen={aim.actor} onChoose={aim.pick} />
      )}
      <Dragging seat={seat} aim={aim} />
      <Choices seat={seat} aim={aim} />
    </>
  );
}
