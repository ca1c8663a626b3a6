// A throw of the player's own dice, or a fact about a real table.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Ask, Field, Values } from "../types";
import { Fields } from "../ui/Fields";
import { useKept } from "../ui/kept";
import { submitting } from "../ui/parts";
import { pairs, spell } from "../words";
import type { Seat } from "./useSeat";

interface Props {
  seat: Seat;
  ask: Ask;
}

/** An answer is kept by its question, and so outlasts whatever else happens in the meantime. */
function useAnswer<T>({ seat, ask }: Props, blank: T) {
  const [entered, enter] = useKept(`answer ${seat.id} ${seat.view.step} ${ask.label}`, blank);
  const send = async (command: string) => (await seat.send(command)) && enter(undefined);
  return [entered, enter, send] as const;
}

function Throw({ seat, ask }: Props) {
  const [faces, setFaces, send] = useAnswer({ seat, ask }, "");
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  // A phone's number pad has a point, and no space.
  const answer = faces.replaceAll(".", " ");
  return (
    <form class="row throw" onSubmit={submitting(() => send(answer))}>
      <input
        ref={input}
        aria-label="What you threw"
        inputMode="decimal"
        autoComplete="off"
        placeholder={`such as ${ask.example}`}
        value={faces}
        onInput={(event) => setFaces(event.currentTarget.value)}
      />
      <button type="submit" class="primary">
        {faces ? "Enter" : "Throw for me"}
      </button>
    </form>
  );
}

const MOST_NUMBER_CHIPS = 10;

/** Only those whom the question lists; and a small number is one tap. */
export function optionsFor(
  { kind, items, words, space, low = 0, high = 0 }: Field,
  { label, among }: Pick<Ask, "label" | "among">,
): string[] | undefined {
  if (space === "piece" && among) return among;
  const listed = label.match(/of these \((.*)\)/)?.[1];
  if (kind === "name" && listed) return words?.filter((name) => listed.includes(name));
  const isSmall = kind === "int" && !items && high - low < MOST_NUMBER_CHIPS;
  return isSmall ? Array.from({ length: high - low + 1 }, (_, i) => `${low + i}`) : undefined;
}

/** In a list, a name that is only a number has `#` before it, so that it is not taken for a count. */
const marked = (values: Values): Values =>
  Object.fromEntries(
    Object.entries(values).map(([key, value]) => [
      key,
      Array.isArray(value) ? value.map((name) => spell(name).replace(/^\d+$/, "#$&")) : value,
    ]),
  );

/** A filled form, as a line that answers its question. */
export const answerOf = (fields: Field[], values: Values) =>
  pairs(fields, marked(values), true) || "ok";

function Fact({ seat, ask }: Props) {
  const [{ values, namesAnyone }, enter, send] = useAnswer(
    { seat, ask },
    { values: ask.usual ?? {}, namesAnyone: false },
  );
  const done = useRef<HTMLButtonElement>(null);
  // A form that has to be filled in must not be sent by a stray Enter.
  useLayoutEffect(() => {
    if (ask.has_usual) done.current?.focus({ preventScroll: true });
  }, []);
  const fields = ask.form ?? [];
  const answer = answerOf(fields, values);
  if (fields.length === 1 && fields[0]?.name === "yes") {
    return (
      <form class="row fact" onSubmit={submitting(() => seat.send("yes=yes"))}>
        <button ref={done} type="submit" class="primary">
          Yes
        </button>
        <button type="button" onClick={() => seat.send("yes=no")}>
          No
        </button>
      </form>
    );
  }
  return (
    <form class="fact" onSubmit={submitting(() => send(answer))}>
      <Fields
        quick
        namesFor={(field) => optionsFor(field, namesAnyone ? { ...ask, among: undefined } : ask)}
        fields={fields}
        values={values}
        onChange={(changed) => enter({ values: changed, namesAnyone })}
      />
      <div class="row">
        <button ref={done} type="submit" class="primary">
          {!ask.has_usual ? "Send the result" : fields.length > 0 ? "That's right" : "Done"}
        </button>
        {!ask.has_usual && !namesAnyone && seat.view.seat.may_override && (
          <button type="button" class="quiet" onClick={() => enter({ values, namesAnyone: true })}>
            Name a man of another unit
          </button>
        )}
        {ask.repeats && (
          <button type="button" onClick={() => send(`all ${answer}`)}>
            The same for all
          </button>
        )}
      </div>
    </form>
  );
}

export const Question = (props: Props) =>
  props.ask.dice ? <Throw {...props} /> : <Fact {...props} />;
