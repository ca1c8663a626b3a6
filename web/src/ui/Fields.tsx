// Forms drawn from the program's field tables.
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Field, Value, Values } from "../types";
import { holdsLengths, lengthsShown, lengthsTyped, nameShown } from "../units";
import { plain, spell } from "../words";
import { Chips, Help } from "./parts";

const MOST_CHIPS = 12;

/** An entry's fields: those that are in sight, and those that wait under "More". */
export interface Layout {
  usual: Field[];
  more: Field[];
}

export interface FormStyle {
  /** Every choice is one tap away, and help is always in sight. */
  quick?: boolean;
  /** The names that a field may take, where the server's list will not do. */
  namesFor?: (field: Field) => string[] | undefined;
  /** For lists of records: what a new one holds, what each is called, and which is to be shown. */
  entries?: {
    fresh: (list: Field, items: Value[]) => Values;
    titleOf: (list: Field, item: Values) => string;
    layoutOf: (list: Field, item: Values) => Layout;
    chosen?: { list: Field; index: number };
  };
}

interface InputProps extends FormStyle {
  field: Field;
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

const optionsOf = ({ field, namesFor }: InputProps) => namesFor?.(field) ?? field.words;

const listOf = (value: Value | undefined) => (Array.isArray(value) ? value : []);

export const recordOf = (value: Value | undefined): Values =>
  value && typeof value === "object" && !Array.isArray(value) ? value : {};

function hintOf(field: Field): string {
  const shown = (value: Value | undefined) =>
    holdsLengths(field) ? lengthsShown(spell(value)) : spell(value);
  if (field.fallback) return shown(field.fallback);
  if (field.kind === "point") return "x,y";
  const isBounded = field.high !== undefined && field.high <= 1000;
  return isBounded ? `${shown(field.low)} to ${shown(field.high)}` : "";
}

function Toggles(props: InputProps) {
  const { field, value, onChange } = props;
  const chosen = (field.items ? listOf(value) : [value]).map(spell);
  const toggle = (option: string) => {
    const others = chosen.filter((each) => each !== option);
    const isOn = others.length < chosen.length;
    if (field.items) onChange(isOn ? others : [...others, option]);
    else onChange(isOn && !field.required && !field.fallback ? undefined : option);
  };
  const options = optionsOf(props) ?? [];
  return (
    <Chips
      label={plain(field.name)}
      options={options}
      chosen={chosen}
      onChoose={toggle}
      word={plain}
    />
  );
}

export function Control(props: InputProps & { id?: string; label?: string }) {
  const { field, value, onChange, id, label } = props;
  const options = field.items ? undefined : optionsOf(props);
  const text = spell(value);
  if (field.kind === "bool" && !field.items) {
    const checked = ["yes", "true"].includes(text || (field.fallback ?? ""));
    return (
      <input
        id={id}
        aria-label={label}
        type="checkbox"
        checked={checked}
        onChange={() => onChange(!checked)}
      />
    );
  }
  const isLength = holdsLengths(field);
  const change = ({ currentTarget: { value: typed } }: { currentTarget: { value: string } }) =>
    onChange((isLength ? lengthsTyped(typed) : typed) || undefined);
  if (options) {
    return (
      <select id={id} aria-label={label} value={text} onChange={change}>
        <option value="">{field.fallback ? `(${plain(field.fallback)})` : "–"}</option>
        {[...new Set([...options, text])].filter(Boolean).map((option) => (
          <option key={option} value={option}>
            {field.kind === "word" || props.quick ? plain(option) : option}
          </option>
        ))}
      </select>
    );
  }
  if (["briefing", "message", "say"].includes(field.name)) {
    return <textarea id={id} aria-label={label} rows={3} value={text} onInput={change} />;
  }
  const counts = props.quick && field.kind === "int" && !field.items && (field.low ?? 0) >= 0;
  return (
    <input
      id={id}
      aria-label={label}
      value={isLength ? lengthsShown(text) : text}
      placeholder={hintOf(field)}
      inputMode={counts ? "numeric" : props.quick && field.kind === "length" ? "decimal" : "text"}
      autoComplete="off"
      onInput={change}
    />
  );
}

function Items(props: InputProps) {
  const { field, value, onChange, entries } = props;
  const items = listOf(value);
  const [added, setAdded] = useState<number>();
  const chosen = entries?.chosen?.list === field ? entries.chosen.index : undefined;
  const shown = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (chosen !== undefined) setAdded(chosen);
  }, [chosen]);
  useLayoutEffect(() => shown.current?.scrollIntoView({ block: "nearest" }), [added]);
  const fresh = () =>
    field.fields
      ? (entries?.fresh(field, items) ?? {})
      : (optionsOf(props)?.find((option) => !items.includes(option)) ??
        optionsOf(props)?.[0] ??
        "");
  const [fewest, most] = field.items ?? [0, 0];
  const one = { ...field, items: undefined, fallback: undefined };
  const name = plain(nameShown(field));
  return (
    <fieldset class="items">
      <legend title={field.help}>{name}</legend>
      {items.map((item, index) => {
        const change = (to: Value | undefined) =>
          onChange(items.map((each, i) => (i === index ? (to ?? "") : each)));
        const title =
          entries?.titleOf(field, recordOf(item)) ||
          spell(recordOf(item).name) ||
          `${name} ${index + 1}`;
        return (
          <div class="item" key={index}>
            {field.fields ? (
              <details open={index === added} ref={index === added ? shown : undefined}>
                <summary>{title}</summary>
                <Entry {...props} list={field} values={recordOf(item)} onChange={change} />
              </details>
            ) : (
              <Control {...props} field={one} value={item} onChange={change} label={title} />
            )}
            {items.length > fewest && (
              <button
                type="button"
                class="quiet"
                aria-label={`Remove ${title}`}
                onClick={() => onChange(items.filter((_, i) => i !== index))}
              >
                ✕
              </button>
            )}
          </div>
        );
      })}
      {items.length < most && (
        <button
          type="button"
          class="small"
          onClick={() => {
            setAdded(items.length);
            onChange([...items, fresh()]);
          }}
        >
          Add to {name}
        </button>
      )}
    </fieldset>
  );
}

/** Nested keys become one dotted path. */
const pathsIn = (values: Values): [string, Value][] =>
  Object.entries(values).flatMap(([key, value]): [string, Value][] =>
    value === recordOf(value)
      ? pathsIn(value).map(([path, inner]) => [`${key}.${path}`, inner])
      : [[key, value ?? ""]],
  );

/** Paths of rule values, each with its new value. */
function Changes(props: InputProps) {
  const { field, value, onChange } = props;
  const id = useId();
  const rows = pathsIn(recordOf(value));
  const keep = (kept: [string, Value][]) =>
    onChange(kept.length > 0 ? Object.fromEntries(kept) : undefined);
  // A path on its way to being typed may equal another, and must not replace it.
  const change = (index: number, path: string, to: Value) => {
    const isTaken = rows.some(([other], i) => i !== index && other === path);
    keep(rows.map((row, i) => (i === index ? [isTaken ? `${path} ` : path, to] : row)));
  };
  return (
    <fieldset class="items">
      <legend title={field.help}>{plain(field.name)}</legend>
      {rows.map(([path, to], index) => (
        <div class="item" key={index}>
          <input
            aria-label="Rule to set"
            list={id}
            value={path}
            onInput={(event) => change(index, event.currentTarget.value, to)}
          />
          <input
            aria-label="Its new value"
            size={5}
            value={spell(to)}
            onInput={(event) => change(index, path, event.currentTarget.value)}
          />
          <button
            type="button"
            class="quiet"
            aria-label={`Remove ${path}`}
            onClick={() => keep(rows.filter((_, i) => i !== index))}
          >
            ✕
          </button>
        </div>
      ))}
      {rows.length > 0 && (
        <datalist id={id}>
          {optionsOf(props)?.map((path) => (
            <option key={path} value={path} />
          ))}
        </datalist>
      )}
      <button type="button" class="small" onClick={() => keep([...rows, ["rules.", ""]])}>
        Set a rule value
      </button>
    </fieldset>
  );
}

export function FieldInput(props: InputProps) {
  const { field, value, onChange, quick } = props;
  const id = useId();
  const options = optionsOf(props);
  const inner = field.keys?.map((name) => ({ ...field, name, keys: undefined, help: undefined }));
  if (field.kind === "changes") return <Changes {...props} />;
  if (
    field.items &&
    !quick &&
    (field.fields || options || field.kind === "text" || field.kind === "point")
  ) {
    return <Items {...props} />;
  }
  const fields = inner ?? field.fields;
  if (fields) {
    return (
      <fieldset class="items">
        <legend title={field.help}>{plain(field.name)}</legend>
        <Fields {...props} fields={fields} values={recordOf(value)} onChange={onChange} />
      </fieldset>
    );
  }
  const hasChips = quick && options && (field.items || options.length <= MOST_CHIPS);
  return (
    <div class={hasChips ? "field spread" : "field"}>
      {hasChips ? (
        <span>{plain(field.name)}</span>
      ) : (
        <label for={id}>{plain(nameShown(field))}</label>
      )}
      {hasChips ? <Toggles {...props} /> : <Control {...props} id={id} />}
      <Help text={field.help} />
    </div>
  );
}

interface FieldsProps extends FormStyle {
  fields: Field[];
  values: Values;
  onChange: (values: Values) => void;
}

export function Fields({ fields, values, onChange, quick, namesFor, entries }: FieldsProps) {
  return (
    <div class="fields">
      {fields.map((field) => (
        <FieldInput
          key={field.name}
          {...{ field, quick, namesFor, entries }}
          value={values[field.name]}
          onChange={(value) => onChange({ ...values, [field.name]: value })}
        />
      ))}
    </div>
  );
}

/** The form for one entry of a list. "More" begins open if anything under it has a value. */
export function Entry({ list, ...props }: Omit<FieldsProps, "fields"> & { list: Field }) {
  const { usual = list.fields ?? [], more = [] } =
    props.entries?.layoutOf(list, props.values) ?? {};
  const [isOpen, setOpen] = useState(more.some(({ name }) => props.values[name] !== undefined));
  return (
    <>
      <Fields {...props} fields={usual} />
      {more.length > 0 && (
        <details class="more" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>
            More: <small>{more.map(({ name }) => plain(name)).join(", ")}</small>
          </summary>
          <Fields {...props} fields={more} />
        </details>
      )}
    </>
  );
}
