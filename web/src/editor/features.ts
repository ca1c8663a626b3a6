// Terrain features by name. An objective, an event or a unit names its feature, and a feature with
// no name of its own is numbered by its place in the list, so an edit could swap one for another.
import type { Field, Values } from "../types";
import { keyOf } from "../words";
import { FEATURE_SPACE, namesOf, recordsIn } from "./draft";
import { mentionsIn, withMentions } from "./mentions";

const isFeature = (space: string) => space === FEATURE_SPACE;

/** While a name that is being typed is another feature's, this has the one that is mentioned. */
const mentionedAs = new WeakMap<Values, string>();

/** Returns `after`, in which whatever named a feature in `before` names that same one, or none. */
export function keepingMentions(before: Values, after: Values, fields: Field[]): Values {
  const mentions = mentionsIn(fields, after, isFeature);
  const known = mentionsIn(fields, before, isFeature);
  const isSafe = (key: string) => after.terrain === before.terrain && known.has(key);
  if ([...mentions].every(isSafe)) return after;
  const [old, edited] = [recordsIn(before.terrain), recordsIn(after.terrain)];
  const oldNames = namesOf(old);
  const oldPlaces = new Map(old.map((feature, index) => [feature, index]));
  const replaced = edited.filter((feature) => !oldPlaces.has(feature));
  const isOneEdited = replaced.length === 1 && old.length === edited.length;
  const origins = edited.map((feature, index) => {
    const place = oldPlaces.get(feature) ?? (isOneEdited ? index : -1);
    const origin = old[place];
    return origin && { isNamed: !!origin.name, name: mentionedAs.get(origin) ?? oldNames[place] };
  });

  // A number that is mentioned becomes the feature's own name, and no other may come by it.
  const pinned = edited.map((feature, index) => {
    const { isNamed, name } = origins[index] ?? {};
    return !feature.name && !isNamed && mentions.has(keyOf(name)) ? { ...feature, name } : feature;
  });
  const [usual, free] = [namesOf(pinned), namesOf(pinned, mentions)];
  const terrain = pinned.map((feature, index) =>
    !feature.name && mentions.has(keyOf(usual[index])) && usual[index] !== origins[index]?.name
      ? { ...feature, name: free[index] }
      : feature,
  );
  const mended = terrain.some((each, index) => each !== edited[index])
    ? { ...after, terrain }
    : after;

  const index = isOneEdited ? edited.indexOf(replaced[0] as Values) : -1;
  const names = namesOf(terrain);
  const [from, to] = [origins[index]?.name, names[index]];
  if (from === undefined || to === undefined || from === to) return mended;
  const isShared = (name: string) =>
    names.some((other, each) => each !== index && keyOf(other) === keyOf(name));
  if (isShared(to) || keyOf(to) === "") {
    mentionedAs.set(terrain[index] as Values, from);
    return mended;
  }
  return isShared(from)
    ? mended
    : withMentions(fields, mended, (name, space) =>
        isFeature(space) && keyOf(name) === keyOf(from) ? to : name,
      );
}
