// Small pieces that every page uses.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { isMetric, switchUnits } from "../units";

export function Problem({ text }: { text: string | undefined }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={wide ? "wide" : ""} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
      <button type="button" class="close quiet" aria-label="Close" onClick={onClose}>
        ✕
      </button>
    </dialog>
  );
}

interface ChipsProps<T> {
  label: string;
  options: readonly T[];
  chosen: T | T[] | undefined;
  onChoose: (option: T) => void;
  word?: (option: T) => ComponentChildren;
  look?: "chips" | "tabs";
}

/** A row of buttons, of which those chosen stay pressed. */
export function Chips<T extends string>(props: ChipsProps<T>) {
  const { label, options, chosen, onChoose, word = (option) => option, look = "chips" } = props;
  return (
    <fieldset class={look} aria-label={label}>
      {options.map((option) => (
        <button
          type="button"
          key={option}
          aria-pressed={[chosen].flat().includes(option as never)}
          onClick={() => onChoose(option)}
        >
          {word(option)}
        </button>
      ))}
    </fieldset>
  );
}

interface PickerProps {
  accept: string;
  multiple?: boolean;
  onPick: (files: File[]) => void;
  children: ComponentChildren;
}

export function FilePicker({ accept, multiple, onPick, children }: PickerProps) {
  return (
    <label class="button">
      {children}
      <input
        type="file"
        class="unseen"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = "";
          if (files.length > 0) onPick(files);
        }}
      />
    </label>
  );
}

export function ThemeSwitch() {
  const flip = () => {
    const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
    localStorage.setItem("theme", theme);
    document.documentElement.dataset.theme = theme;
  };
  return (
    <button type="button" class="quiet" aria-label="Switch between light and dark" onClick={flip}>
      ◐
    </button>
  );
}

export function UnitsSwitch() {
  const label = isMetric ? "cm: switch to inches" : "in: switch to centimetres";
  return (
    <button type="button" class="quiet" aria-label={label} title={label} onClick={switchUnits}>
      {isMetric ? "cm" : "in"}
    </button>
  );
}

/** For a form's onSubmit. */
export const submitting = (work: () => void) => (event: Event) => {
  event.preventDefault();
  work();
};

/** A field's help, in which another key is named between backquotes. */
export function Help({ text }: { text: string | undefined }) {
  const parts = text
    ?.split("`")
    .map((part, index) => (index % 2 ? <i key={index}>{part}</i> : part));
  return text ? <small>{parts}</small> : null;
}
