// What the seat is asked for, and the choices that it has.
import { useEffect, useRef } from "preact/hooks";
import { BattleReport, isBattleReport } from "../district/BattleReport";
import { Decisions } from "../district/Decisions";
import { Sheet } from "../real_table/Sheet";
import { Chips } from "../ui/parts";
import { capital } from "../words";
import { Choices, labelOf } from "./Choices";
import { Throw } from "./Throw";
import type { Aim } from "./useAim";
import type { Seat } from "./useSeat";
import { Marked } from "./Working";

function Dragging({ aim }: { aim: Aim }) {
  const { verb, verbs, place } = aim;
  if (verbs.length === 0) return null;
  return (
    <div class="dragging">
      <span>
        {verb?.kind === "move"
          ? `Drag ${aim.actor} on the map to`
          : "Choose an order, and then its place on the map:"}
      </span>
      <Chips
        label="What a drag does"
        options={verbs.map(({ name }) => name)}
        chosen={verb?.name}
        onChoose={aim.setVerb}
      />
      {verb && place && (
        <button type="button" class="primary" onClick={() => aim.giveAt(place)}>
          {capital(verb.name)} here
        </button>
      )}
    </div>
  );
}

/** A reply is worded for a terminal, where commands are typed. Here they are buttons. */
export function readReply(text: string) {
  const [cause = "", forcible] = text.split("; an umpire may `force` it");
  const [, hinted, reason] = text.match(/^Try `(.*?)`\. (.*)/s) ?? [];
  const words = capital(reason ?? cause).replaceAll("`", "");
  return { words, hinted, isForcible: forcible !== undefined };
}

function Reply({ seat: { reply, view, send }, aim }: { seat: Seat; aim: Aim }) {
  const shown = useRef<HTMLParagraphElement>(null);
  const { words, hinted, isForcible } = readReply(reply?.text ?? "");
  const choice = view.actions.find(({ command }) => command === hinted);
  useEffect(() => {
    // A long form has its button far below.
    shown.current?.scrollIntoView({ block: "nearest" });
    if (choice?.actor) aim.pick(choice.actor);
    if (choice) aim.weigh(choice);
  }, [reply]);
  if (!reply) return null;
  return (
    <p
      ref={shown}
      class={reply.refused ? "problem" : "notice"}
      role={reply.refused ? "alert" : "status"}
    >
      {choice && <b>{labelOf(choice)}. </b>}
      <Marked text={words} />{" "}
      {isForcible && view.seat.may_override && (
        <button type="button" class="small" onClick={() => send("force")}>
          Allow it anyway
        </button>
      )}
      {hinted && (
        <button type="button" class="small" onClick={() => send(hinted)}>
          Do that
        </button>
      )}
    </p>
  );
}

export function Orders({ seat, aim }: { seat: Seat; aim: Aim }) {
  const { view } = seat;
  const Asked = view.ask && isBattleReport(view.ask) ? BattleReport : Throw;
  const next = seat.setting.sides[view.seat.to_answer === "first" ? 0 : 1]?.name;
  if (view.ask && view.seat.may_answer && !view.seat.has_map && !isBattleReport(view.ask)) {
    return (
      <>
        <Reply seat={seat} aim={aim} />
        <Sheet key={view.moment} seat={seat} />
      </>
    );
  }
  return (
    <>
      <h2 class="prompt" aria-live="polite">
        {view.seat.busy && !view.over ? (
          `${view.to_act ?? "The computer"}: thinking…`
        ) : (
          <Marked text={view.prompt ?? ""} />
        )}
      </h2>
      <Reply seat={seat} aim={aim} />
      {view.seat.curtain && view.seat.viewer !== view.seat.to_answer && (
        <button type="button" class="primary" onClick={() => seat.sitAs(undefined)}>
          Hand the screen to {next}
        </button>
      )}
      {view.ask && view.seat.may_answer && <Asked key={view.moment} seat={seat} ask={view.ask} />}
      {seat.setting.orders_stand ? (
        <Decisions seat={seat} aim={aim} />
      ) : (
        <>
          {aim.actors.length > 1 && (
            <Chips
              label="Who is to act"
              options={aim.actors}
              chosen={aim.actor}
              onChoose={aim.pick}
            />
          )}
          <Dragging aim={aim} />
          <Choices seat={seat} aim={aim} />
        </>
      )}
    </>
  );
}
