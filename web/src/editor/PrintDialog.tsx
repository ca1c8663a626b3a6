// A draft's pages for a real table, with no game begun.
import { post } from "../api";
import type { Source } from "../home/NewGame";
import type { Scenario, ScenarioPagesAnswer } from "../types";
import { useAttempt } from "../ui/hooks";
import { useKept } from "../ui/kept";
import { Dialog, Problem } from "../ui/parts";
import { download } from "./files";

interface Props {
  scenario: Scenario;
  source: Source;
  onClose: () => void;
}

export function PrintDialog({ scenario, source, onClose }: Props) {
  const [seed, setSeed] = useKept("seed to print", "1");
  const [error, attempt] = useAttempt();
  const copies: [reader: string | undefined, title: string, holds: string][] = [
    [undefined, "For everyone", "the map, briefing, cards and quick reference, with no secrets"],
    ...scenario.sides.flatMap(({ name, played }, side): typeof copies =>
      played ? [[["first", "second"][side], `For ${name}`, "with what only that side knows"]] : [],
    ),
    ["umpire", "For the umpire", "with every secret"],
  ];
  const show = (reader?: string) =>
    attempt(async () => {
      // A browser opens a tab only straight after a click.
      const tab = open();
      const { html } = await post<ScenarioPagesAnswer>("pages", {
        ...source,
        for: reader,
        seed,
      }).catch((failure) => {
        tab?.close();
        throw failure;
      });
      if (!tab) return download("pages.html", html);
      tab.document.write(html);
      tab.document.close();
    });
  return (
    <Dialog title="Pages to print" onClose={onClose}>
      <div class="choices">
        {copies.map(([reader, title, holds]) => (
          <button type="button" class="choice" key={reader} onClick={() => show(reader)}>
            {title} <small>{holds}</small>
          </button>
        ))}
      </div>
      <label class="field">
        Seed
        <input
          inputMode="numeric"
          value={seed}
          onInput={(event) => setSeed(event.currentTarget.value)}
        />
        <small>It settles whatever is thrown for in setting up. Copies with one seed agree.</small>
      </label>
      <Problem text={error} />
    </Dialog>
  );
}
