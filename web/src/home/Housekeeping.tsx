// Renaming and deleting a saved game, or a scenario of one's own.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { post, remove } from "../api";
import { useAttempt } from "../ui/hooks";
import { useKept } from "../ui/kept";
import { Dialog, Problem, submitting } from "../ui/parts";

interface Props {
  shelf: "games" | "scenarios";
  name: string;
  /** A file that cannot be read has none, and can only be deleted. */
  title?: string;
  onChange: () => void;
  /** What deleting it means. */
  children: ComponentChildren;
}

type DialogProps = Props & { path: string; onClose: () => void };

function Rename({ path, title = "", onChange, onClose }: DialogProps) {
  const [typed, setTyped] = useKept(`rename ${path}`, title);
  const [error, attempt] = useAttempt();
  const rename = async () => {
    await post(`${path}/title`, { title: typed.trim() });
    setTyped(undefined);
    onClose();
    onChange();
  };
  return (
    <Dialog title={`Rename “${title}”`} onClose={onClose}>
      <form onSubmit={submitting(() => attempt(rename))}>
        <label class="field">
          New name
          <input
            required
            maxLength={60}
            value={typed}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Problem text={error} />
        <button type="submit" class="primary" disabled={!typed.trim()}>
          Rename it
        </button>
      </form>
    </Dialog>
  );
}

function Delete({ path, name, title, onChange, onClose, children }: DialogProps) {
  const [error, attempt] = useAttempt();
  const destroy = async () => {
    await remove(path);
    onClose();
    onChange();
  };
  return (
    <Dialog title={`Delete “${title ?? name}”?`} onClose={onClose}>
      <p>{children} This cannot be undone.</p>
      <p class="aside">Its file is {name}.</p>
      <Problem text={error} />
      <div class="row">
        <button type="button" onClick={onClose}>
          Keep it
        </button>
        <button type="button" class="dangerous" onClick={() => attempt(destroy)}>
          Delete it
        </button>
      </div>
    </Dialog>
  );
}

export function Housekeeping(props: Props) {
  const { shelf, name, title } = props;
  const [asked, setAsked] = useState<"Rename" | "Delete">();
  const Open = asked && { Rename, Delete }[asked];
  const path = `${shelf}/${encodeURIComponent(name)}`;
  return (
    <>
      {(title ? (["Rename", "Delete"] as const) : (["Delete"] as const)).map((job) => (
        <button
          type="button"
          class="quiet"
          key={job}
          aria-label={`${job} ${title ?? name}`}
          onClick={() => setAsked(job)}
        >
          {job}
        </button>
      ))}
      {Open && <Open {...props} path={path} onClose={() => setAsked(undefined)} />}
    </>
  );
}
