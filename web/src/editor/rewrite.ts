// Carries a draft's changes into the YAML that it was read from. Whatever has not changed keeps its
// comments, its order and its spelling.
import {
  type Alias,
  Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  Pair,
  parseAllDocuments,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
} from "yaml";
import type { Value, Values } from "../types";
import { keyOf, spell } from "../words";

// As for the program, every value is text until a field reads it.
const READING = { schema: "failsafe", customTags: ["null" as const] };
const WRITING = { lineWidth: 0, flowCollectionPadding: false };
const MERGE = "<<";

const isRecord = (value: Value | undefined): value is Values =>
  !!value && typeof value === "object" && !Array.isArray(value);

const isSame = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

const holdsARecord = (value: Value | undefined): boolean =>
  !!value &&
  typeof value === "object" &&
  Object.values(value).some((inner) => isRecord(inner) || holdsARecord(inner));

function nodeOf(value: Value | undefined): Node {
  if (value === null || value === undefined) return new Scalar(null);
  if (typeof value !== "object") {
    const scalar = new Scalar(spell(value));
    // The program reads YAML 1.1, in which these may end a plain text, or part it into a list.
    if (/[?:,]/.test(scalar.value) && !scalar.value.includes("\n")) scalar.type = "QUOTE_DOUBLE";
    return scalar;
  }
  const node = Array.isArray(value)
    ? Object.assign(new YAMLSeq(), { items: value.map(nodeOf) })
    : Object.assign(new YAMLMap(), {
        items: Object.entries(value).flatMap(([key, inner]) =>
          inner === undefined ? [] : [new Pair(new Scalar(key), nodeOf(inner))],
        ),
      });
  node.flow = !holdsARecord(value);
  return node;
}

function inPlaceOf(old: unknown, value: Value | undefined): Node {
  const fresh = nodeOf(value);
  if (!isNode(old)) return fresh;
  const { comment, commentBefore, spaceBefore } = old;
  return Object.assign(fresh, { comment, commentBefore, spaceBefore });
}

/** From 0 to 1; or 2, for records of one name. */
function likeness(a: Value | undefined, b: Value | undefined): number {
  if (!isRecord(a) || !isRecord(b)) return 0;
  if (a.name && a.name === b.name) return 2;
  const keys = Object.keys(a);
  return keys.filter((key) => isSame(a[key], b[key])).length / Math.max(1, keys.length);
}

/** For each item of `after`, the place in `before` of the one that it was, if any. */
function originsOf(before: Value[], after: Value[]): (number | undefined)[] {
  const spellings = before.map((item) => JSON.stringify(item));
  const free = new Set(before.keys());
  const origins: (number | undefined)[] = after.map(() => undefined);
  const claim = (find: (item: Value, index: number) => number | undefined) => {
    for (const [index, item] of after.entries()) {
      const place = origins[index] === undefined ? find(item, index) : undefined;
      if (place !== undefined && free.delete(place)) origins[index] = place;
    }
  };
  claim((item, index) => (spellings[index] === JSON.stringify(item) ? index : undefined));
  claim((item) => {
    const spelling = JSON.stringify(item);
    return [...free].find((place) => spellings[place] === spelling);
  });
  for (const least of [2, 0.75, 0.5])
    claim((item) => [...free].find((place) => likeness(before[place], item) >= least));
  claim((_, index) => (origins[index - 1] ?? index - 1) + 1);
  return origins;
}

const keyIn = ({ key }: Pair) => `${isScalar(key) ? key.value : key}`;

function patchMap(map: YAMLMap, before: Values, after: Values): void {
  const pairOf = (key: string) => map.items.find((pair) => keyOf(keyIn(pair)) === keyOf(key));
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  const gone = keys.filter((key) => after[key] === undefined && before[key] !== undefined);
  // A key that is taken out must not come back from a merge.
  const unmerges = gone.length > 0 && !!pairOf(MERGE);
  const dropped = (unmerges ? [...gone, MERGE] : gone).map(pairOf);
  map.items = map.items.filter((pair) => !dropped.includes(pair));
  for (const key of keys.filter((each) => after[each] !== undefined)) {
    const pair = pairOf(key);
    if (pair) pair.value = patched(pair.value, before[key], after[key]);
    else if (unmerges || !isSame(before[key], after[key]))
      map.items.push(new Pair(new Scalar(key), nodeOf(after[key])));
  }
}

/** The comment above a list's first item is read as the list's own, and stays if that item goes. */
function lendComment(list: YAMLSeq | YAMLMap): void {
  const [first] = list.items;
  const node = first instanceof Pair ? first.key : first;
  if (!isNode(node) || !list.commentBefore || list.flow) return;
  node.commentBefore = [list.commentBefore, node.commentBefore ?? []].flat().join("\n");
  list.commentBefore = undefined;
}

function patchList(list: YAMLSeq, before: Value[], after: Value[]): void {
  const origins = originsOf(before, after);
  if (origins.indexOf(0) > 0) lendComment(list);
  if (list.items.length === 0) list.flow = !holdsARecord(after);
  list.items = origins.map((place, index) =>
    place === undefined
      ? nodeOf(after[index])
      : patched(list.items[place], before[place], after[index]),
  );
}

/** A list that is written with its items' names as keys, which must then be fit to be keys. */
function patchedByName(map: YAMLMap, before: Value[], after: Value[]): Node {
  const names = after.map((item) => spell(isRecord(item) ? item.name : ""));
  const nameless = (item: Value | undefined) =>
    isRecord(item) ? { ...item, name: undefined } : item;
  if (names.includes("") || new Set(names.map(keyOf)).size < names.length)
    return inPlaceOf(map, after);
  map.items = originsOf(before, after).map((place = -1, index) => {
    const { key, value } = map.items[place] ?? {};
    return new Pair(
      inPlaceOf(key, names[index]),
      patched(value, nameless(before[place]), nameless(after[index])),
    );
  });
  return map;
}

/** `node` reads as `before`. Returns it, or another, so that it reads as `after`. */
function patched(node: unknown, before: Value | undefined, after: Value | undefined): unknown {
  if (node && isSame(before, after)) return node;
  const isListed = isCollection(node) && Array.isArray(before) && Array.isArray(after);
  if (isMap(node) && isRecord(before) && isRecord(after)) patchMap(node, before, after);
  else if (!isListed || node.items.length !== before.length) return inPlaceOf(node, after);
  else if (isSeq(node)) patchList(node, before, after);
  else return before.every(isRecord) ? patchedByName(node, before, after) : inPlaceOf(node, after);
  return node;
}

/** An alias must go on meaning what it did, so one whose anchor changes or goes is written out. */
function keepingAliases(document: Document, edit: () => void): void {
  const meaningOf = (alias: Alias) =>
    alias.resolve(document)?.toJS(document, { maxAliasCount: -1 });
  const meanings = new Map<Alias, Value>();
  visit(document, { Alias: (_, alias) => void meanings.set(alias, meaningOf(alias)) });
  edit();
  visit(document, {
    Alias: (_, alias) =>
      isSame(meaningOf(alias), meanings.get(alias))
        ? undefined
        : inPlaceOf(alias, meanings.get(alias)),
  });
}

function read(text: string): Document | undefined {
  const document = parseAllDocuments(text, READING).find(({ contents }) => isMap(contents));
  return document?.errors.length === 0 ? document : undefined;
}

/**
 * The library lays out all that it writes afresh. It wrote `typed` as `plain`, so each section or
 * line of `changed` that is also in `plain` can be put back as it was typed.
 */
function laidOutAs(typed: string, plain: string, changed: string): string {
  const squeezed = (line: string) => line.replace(/(?<=\S)\s+/g, "");
  const typedLines = new Map(typed.split("\n").map((line) => [squeezed(line), line]));
  const lines = new Map(plain.split("\n").map((line) => [line, typedLines.get(squeezed(line))]));
  // The library would pad square brackets too.
  const padded = (line: string) =>
    typed.includes("{ ")
      ? line.replace(/(?<=[\s[]\{)(?=[\w<])|(?<=[^\s{])(?=\}+(?:[\s,\]]|$))/g, " ")
      : line;
  const sectionsOf = (text: string) => text.split(/^(?=[^\s#\]}-])/m);
  const [typedSections, plainSections] = [
    sectionsOf(typed.replace(/\n?$/, "\n")),
    sectionsOf(plain),
  ];
  const sections = typedSections.length === plainSections.length ? plainSections : [];
  const restored = sectionsOf(changed)
    .map(
      (section) =>
        typedSections[sections.indexOf(section)] ??
        section.replace(/^.+$/gm, (line) => lines.get(line) ?? padded(line)),
    )
    .join("");
  const meaningOf = (text: string) => read(text)?.toJS({ maxAliasCount: -1 });
  return isSame(meaningOf(restored), meaningOf(changed)) ? restored : changed;
}

/** For the rare text that the program reads and the library does not. Its comments go to the top. */
function writtenAfresh(text: string, draft: Values): string {
  const document = new Document(Object.assign(nodeOf(draft), { flow: false }), READING);
  document.commentBefore = text.match(/(?<=(?:^|\s)#).*/gm)?.join("\n") ?? null;
  return document.toString(WRITING);
}

/** `text` reads as `before`. Returns one that reads as `after`. */
export function rewritten(text: string, before: Values, after: Values): string {
  if (isSame(before, after)) return text;
  const typed = text.replace(/^\ufeff/, "").replace(/\r\n/g, "\n");
  const document = read(typed);
  if (!document) return writtenAfresh(typed, after);
  const plain = document.toString(WRITING);
  keepingAliases(document, () => patched(document.contents, before, after));
  const changed = laidOutAs(typed, plain, document.toString(WRITING));
  return text.includes("\r\n") ? changed.replace(/\n/g, "\r\n") : changed;
}
