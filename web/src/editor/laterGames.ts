// A story knows a man by his name, so a new name must reach the games that follow.
import { get, post } from "../api";
import type { ScenarioAnswer, Values } from "../types";
import { recordOf } from "../ui/Fields";
import { spell } from "../words";
import { type Form, recordsIn } from "./draft";
import { type Renaming, renamingsBetween, withRenamings } from "./mentions";
import { rulesOf } from "./ownRules";
import { loadScenario } from "./StartingPoints";
import type { Drafting } from "./useDraft";
import { isUnread, type Version, wholeText } from "./versions";

export interface KnockOn {
  renamings: Renaming[];
  /** The user's own later games, with the new names in them. */
  own: Version[];
  /** Those that have the old names and cannot be changed. */
  shipped: string[];
}

/** Those that it carries within itself are not files. */
const playedNext = ({ next, sequels }: Values) =>
  recordsIn(next)
    .map(({ play }) => spell(play))
    .filter((name) => name && !(name in recordOf(sequels)));

/** What the draft's new names mean for its story. Undefined if nothing. */
export async function knockOnOf(drafting: Drafting): Promise<KnockOn | undefined> {
  const { draft = {}, form, name, past } = drafting;
  const names = new Set(playedNext(draft));
  const old = names.size > 0 && name ? await loadScenario(name) : past[0];
  const renamings = old && form ? renamingsBetween(old.draft, draft, form.fields) : [];
  const knockOn: KnockOn = { renamings, own: [], shipped: [] };
  // The set grows as the story is followed. The editor's check tells of a game that cannot be read.
  for (const each of renamings.length > 0 ? names : []) {
    const later = each === name ? undefined : await loadScenario(each).catch(() => undefined);
    if (!later || isUnread(later)) continue;
    for (const next of playedNext(later.draft)) names.add(next);
    const { fields } = await get<Form>("form", { rules: await rulesOf(later.draft) });
    const renamed = withRenamings(later.draft, renamings, fields);
    if (renamed === later.draft) continue;
    if (!later.name) knockOn.shipped.push(each);
    else knockOn.own.push({ ...later, draft: renamed, written: later.written ?? later.draft });
  }
  return knockOn.own.length + knockOn.shipped.length > 0 ? knockOn : undefined;
}

export async function saveLaterGames({ own }: KnockOn): Promise<void> {
  for (const later of own) {
    const { name, revision } = later;
    await post<ScenarioAnswer>("scenarios", { name, revision, yaml: wholeText(later) });
  }
}
