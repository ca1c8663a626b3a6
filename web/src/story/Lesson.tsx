// The lesson that suits the moment, in a scenario that has lessons.
import type { Seat } from "../table/useSeat";
import { useKept } from "../ui/kept";

export function Lesson({ seat }: { seat: Seat }) {
  const [{ skipped, isOff }, set] = useKept(`lessons ${seat.id}`, {
    skipped: [] as string[],
    isOff: false,
  });
  const { tuition, drags, over } = seat.view;
  const lesson = tuition?.due.find(({ title }) => !skipped.includes(title));
  if (!tuition || over) return null;
  if (isOff) {
    return (
      <button type="button" class="quiet small resumes" onClick={() => set(undefined)}>
        Show the lessons again
      </button>
    );
  }
  if (!lesson) return null;
  const { title, say, verbs, example } = lesson;
  const lit = verbs.map((verb) => `[data-verb="${CSS.escape(verb)}"]`);
  const isDragged = Object.values(drags).some((own) => own.some((verb) => verbs.includes(verb)));
  return (
    <section class="lesson" aria-label="Lesson">
      {lit.length > 0 && <style>{`${lit} { box-shadow: var(--lit); }`}</style>}
      <div aria-live="polite">
        <h2>{title}</h2>
        <p>
          {say} {isDragged && "To choose where, drag on the map."}
        </p>
      </div>
      <div class="row">
        <progress aria-label="Lessons learnt" value={tuition.learnt} max={tuition.count} />
        {example && (
          <button type="button" class="small" onClick={() => seat.send(example)}>
            Do it for me
          </button>
        )}
        <button
          type="button"
          class={example ? "quiet small" : "small"}
          onClick={() => set({ isOff, skipped: [...skipped, title] })}
        >
          {example ? "Skip" : "Got it"}
        </button>
        <button type="button" class="quiet small" onClick={() => set({ skipped, isOff: true })}>
          Stop teaching
        </button>
      </div>
    </section>
  );
}
