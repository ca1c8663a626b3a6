// Writes generated/types.ts from the C that makes the JSON, so that tsc finds where the front end
// disagrees with the server.
//
// A JSON_OBJECT (src/base/json.h) gives an interface: SomeName where some_name_to_json returns it,
// and SomeNameAnswer where a handler such as get_some_name passes it to answer_json. A member's type
// follows from its value: through conditions, local variables, the functions that it calls, arrays
// of words, and field tables. A function that builds its value step by step says what it is in a
// comment above it: "// JSON: string[]". Anything else is `unknown`, which tsc lets nobody use.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const JANSSON = {
  NULL: "undefined",
  json_null: "null",
  json_boolean: "boolean",
  json_integer: "number",
  json_real: "number",
  json_sprintf: "string",
  json_stringn: "string",
};
const FIELD_KINDS = [
  [/AS_(ANY_INT|INT|DECIMAL|LENGTH)/, "number"],
  [/AS_(TEXT|WORD|NAME|DICE)/, "string"],
  [/AS_BOOL/, "boolean"],
  [/AS_POINT/, "Point"],
];
const FUNCTION =
  /^(?:\/\/ JSON: (.*)\n)?(static )?(?:json_t \*|void )(\w+)\([^{;]*\{\n([\s\S]*?)^\}/gm;

function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) return sourcesIn(new URL(`${entry.name}/`, folder));
    return entry.name.endsWith(".c") ? readFileSync(new URL(entry.name, folder), "utf8") : [];
  });
}

const sources = sourcesIn(new URL("../src/", import.meta.url));
const functions = sources.flatMap((source) =>
  [...source.matchAll(FUNCTION)].map(([, stated, isStatic, name, body]) => {
    return { stated, isStatic, name, body: body.replace(/^ *\/\/.*/gm, ""), source };
  }),
);

/** Cuts C at each `mark` that is outside strings and brackets, until a bracket closes it. */
function split(code, mark) {
  const parts = [""];
  let depth = 0;
  for (const [token] of code.matchAll(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|[\s\S]/g)) {
    depth += "([{".includes(token) - ")]}".includes(token);
    if (depth < 0) break;
    if (depth === 0 && mark.includes(token)) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim());
}

/** The expression after each match in a function's body. */
const expressionsAfter = (pattern, { body }) =>
  [...body.matchAll(pattern)].map((at) => split(body.slice(at.index + at[0].length), ";")[0]);

/** The items of the C array of this name, which is looked for in its own file first. */
function itemsOf(name, source) {
  const start = new RegExp(`\\b${name}\\[\\w*\\] = \\{`);
  const text = [source, ...sources].find((each) => start.test(each));
  return text && split(text.split(start)[1], ",").filter((item) => item && item !== "NULL");
}

// A type is a list of alternatives. Each is TypeScript, or for an object { name, members }.
const present = (type) => type.filter((each) => each !== "undefined");
const spell = (type) =>
  [...new Set(type.map((each) => each.name ?? (each.members ? spellMembers(each) : each)))].join(
    " | ",
  );
const arrayOf = (type) => [`Array<${spell(present(type))}>`];

function spellMembers({ members }, indent = " ", end = " ") {
  const lines = [...members].flatMap(([key, type]) => {
    const mark = type.includes("undefined") ? "?" : "";
    return present(type).length > 0 ? `${indent}${key}${mark}: ${spell(present(type))};` : [];
  });
  return `{${lines.join("")}${end}}`;
}

function objectOf(pairs, within) {
  const members = new Map();
  for (const pair of pairs) {
    const [key, value] = split(pair.slice(1), ",");
    const type = typeOf(value, within);
    if (key !== '"..."') {
      members.set(/^"\w+"$/.test(key) ? key.slice(1, -1) : "[key: string]", type);
    }
    for (const [name, inner] of key === '"..."' ? (present(type)[0]?.members ?? []) : []) {
      members.set(name, type.includes("undefined") ? [...inner, "undefined"] : inner);
    }
  }
  return { members };
}

/** As record_to_brief_json writes the record of this name. */
function recordOf(record) {
  const table = record.replace(/^&(\w+)_record$/, "$1_fields");
  const source = sources.find((each) => each.includes(` ${table}[] = `));
  const members = itemsOf(table, source).map((item) => {
    const field = item.replace(/AS_\w+/, (as) => source.match(`#define ${as} (.*)`)?.[1] ?? as);
    const inner = field.match(/AS_RECORD\((.*?)\)/)?.[1];
    const type = [
      inner ? recordOf(inner) : (FIELD_KINDS.find(([as]) => as.test(field))?.[1] ?? "unknown"),
    ];
    const isList = field.startsWith("LIST_FIELD");
    const absent = isList || field.includes(".optional") ? ["undefined"] : [];
    return [field.match(/, (\w+)/)[1], [...(isList ? arrayOf(type) : type), ...absent]];
  });
  return { members: new Map(members) };
}

function interfaceNameOf({ name, body }) {
  const words = body.includes("answer_json(")
    ? `${name.replace(/^[a-z]+_/, "")}_answer`
    : name.match(/^(\w+)_to_(json|form)$/)?.[1];
  return words?.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
}

function resultOf(called) {
  if (called.stated) return [called.stated];
  if (called.type) return called.type;
  const name = interfaceNameOf(called);
  called.type = [{ name }]; // for a function that comes round to itself
  const values = expressionsAfter(/\breturn\b|\banswer_json\([^,]*,/g, called);
  called.type = values.flatMap((value) => typeOf(value, called));
  const objects = called.type.filter((each) => each.members && !each.name);
  called.own = name && objects.length === 1 ? Object.assign(objects[0], { name }) : undefined;
  return called.type;
}

function typeOf(code, within) {
  const branches = split(code, "?:");
  if (branches.length > 1) {
    const values = branches.filter((_, i) => i % 2 === 1 || i === branches.length - 1);
    return values.flatMap((value) => typeOf(value, within));
  }
  const [, name, rest] = code.match(/^(\w*)\(?([\s\S]*)/);
  const given = split(rest, ",");
  if (JANSSON[name]) return [JANSSON[name]];
  if (name === "JSON_OBJECT") return [objectOf(given, within)];
  if (/^JSON_(LIST|ARRAY|WHILE)$/.test(name)) return arrayOf(typeOf(given[2], within));
  if (name === "JSON_MAP") return [`Record<string, ${spell(present(typeOf(given[3], within)))}>`];
  if (name === "record_to_brief_json") return [recordOf(given[0])];
  if (name === "json_text") {
    const words = given[0].match(/^(\w+_words)\[.*\]$/s)?.[1];
    return (
      (words && itemsOf(words, within.source)?.map((word) => word.match(/".*"/)?.[0])) || ["string"]
    );
  }
  const [value] = rest ? [] : expressionsAfter(new RegExp(`json_t \\*${name} =`, "g"), within);
  if (value) return typeOf(value, within);
  const called = functions.find(
    (each) => each.name === name && (!each.isStatic || each.source === within.source),
  );
  return called ? resultOf(called) : ["unknown"];
}

const interfaces = functions
  .filter(interfaceNameOf)
  .flatMap((each) => (resultOf(each) && each.own) ?? [])
  .map((own) => `export interface ${own.name} ${spellMembers(own, "\n  ", "\n")}\n`);
const folder = new URL("generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(
  new URL("types.ts", folder),
  [
    "// Made by web/types.mjs from the C. Do not edit.",
    'import type { Point, Value, Values } from "../src/types";\n',
    ...interfaces,
  ].join("\n"),
);
