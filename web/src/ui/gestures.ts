// One gesture does one thing, on every page.

const PRESSED = "button, a, summary, label, [type=checkbox]";

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function guardGestures(): void {
  // The system counts the clicks, so this holds when the second finds a new button or a new page.
  // A button that is meant to be pressed in a run is marked `data-repeats`.
  const onClick = (event: MouseEvent) => {
    const pressed = (event.target as Element).closest(PRESSED);
    if (event.detail > 1 && pressed && !pressed.closest("[data-repeats]")) drop(event);
  };
  // A held key would press each button that the focus went on to.
  const onKeyDown = (event: KeyboardEvent) => {
    const mayRepeat = (event.target as Element).closest("textarea, [data-repeats]");
    if (event.repeat && event.key === "Enter" && !mayRepeat) drop(event);
  };
  // A browser has one list of typing to undo for the whole page, even what is behind a dialog.
  const onBeforeInput = (event: InputEvent) => {
    if (event.inputType.startsWith("history") && event.target !== document.activeElement)
      drop(event);
  };
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("beforeinput", onBeforeInput, true);
}
