// One throw on a sheet: what it is for, its faces, and what came of it.
import { Marked } from "../table/Working";
import type { SheetLine } from "../types";
import { hintFor, howMany } from "./Pad";

interface Props {
  line: SheetLine;
  thrown: string;
  isActive: boolean;
  showsFaults: boolean;
  onPick: () => void;
  onType: (faces: string) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

export function Cast({ line, thrown, isActive, showsFaults, onPick, onType, onKeyDown }: Props) {
  const { order, label, dice, outcome, fault } = line;
  // A handful's working has named its dice already.
  const words = dice?.each_needs ? label.replace(`): ${dice.name}`, ")") : label;
  return (
    <>
      {order && <p class="order">{order}</p>}
      <label class={isActive ? "cast active" : "cast"} data-key={line.key}>
        <span>
          <Marked text={words} />
          {!!dice?.each_needs && <b>. {howMany(dice)}</b>}
          {thrown && outcome && (
            <b class="result">
              <Marked text={outcome} />
            </b>
          )}
          {fault && showsFaults && <em role="alert">{fault}</em>}
        </span>
        <input
          inputMode="none"
          autoComplete="off"
          placeholder={dice && hintFor(dice)}
          value={thrown}
          onClick={onPick}
          onInput={(event) => onType(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </label>
    </>
  );
}
