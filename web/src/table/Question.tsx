// A throw of the player's own dice, or a fact about a real table.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Ask } from "../types";
import { Fields } from "../ui/Fields";
import { submitting } from "../ui/parts";
import { pairs } from "../words";
import type { Seat } from "./useSeat";

interface Props {
  seat: Seat;
  ask: Ask;
}

function Throw({ seat, ask }: Props) {
  const [faces, setFaces] = useState("");
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  // A phone's number pad has a point, and no space.
  const send = () => seat.send(faces.replaceAll(".", " "));
  return (
    <form class="row throw" onSubmit={submitting(send)}>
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

function Fact({ seat, ask }: Props) {
  const [values, setValues] = useState(ask.usual ?? {});
  const done = useRef<HTMLButtonElement>(null);
  useEffect(() => done.current?.focus({ preventScroll: true }), []);
  const fields = ask.form ?? [];
  const answer = pairs(fields, values, true) || "ok";
  return (
    <form class="fact" onSubmit={submitting(() => seat.send(answer))}>
      <Fields quick fields={fields} values={values} onChange={setValues} />
      <div class="row">
        <button ref={done} type="submit" class="primary">
          {fields.length > 0 ? "That's right" : "Done"}
        </button>
        {ask.repeats && (
          <button type="button" onClick={() => seat.send(`all ${answer}`)}>
            The same for all
          </button>
        )}
      </div>
    </form>
  );
}

export const Question = (props: Props) =>
  props.ask.dice ? <Throw {...props} /> : <Fact {...props} />;
