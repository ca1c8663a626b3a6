// Parses the Mustache templates in web/templates, and writes them as C for src/report/template.c.
// A fault in a template stops the build. Usage: node templates.mjs FILE.c
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import Mustache from "mustache";

const folder = new URL("templates/", import.meta.url);
const files = readdirSync(folder).filter((file) => /^\w+\.(html|svg|css)$/.test(file));
const KINDS = { text: "TAG_TEXT", name: "TAG_VALUE", "#": "TAG_SECTION", "^": "TAG_INVERTED" };

const arrayOf = (file) => file.replace(".", "_");
const partialOf = (file) => `{TAG_PARTIAL, "${file}", ${arrayOf(file)}}`;
const listOf = (tags) => `{\n${tags.map((tag) => `${tag},\n`).join("")}{TAG_END}}`;

function tagsOf(tokens) {
  return tokens.flatMap(([type, text, , , inner]) => {
    if (type === "!") return [];
    if (type === ">" && files.includes(text)) return partialOf(text);
    if (type === ">") throw new Error(`there is no template called ${text}`);
    if (!KINDS[type]) throw new Error(`{{${type} ${text}}} is not allowed: values are escaped`);
    // C need not take a string of more than 4,095 bytes, so each line is a tag of its own.
    const lines = type === "text" ? text.split(/(?<=\n)/) : [text];
    const rest = inner ? `, (const Tag[])${listOf(tagsOf(inner))}` : "";
    return lines.map((line) => `{${KINDS[type]}, ${JSON.stringify(line)}${rest}}`);
  });
}

function definitionOf(file) {
  const text = readFileSync(new URL(file, folder), "utf8").replace(/^ +/gm, "");
  try {
    return `const Tag ${arrayOf(file)}[] = ${listOf(tagsOf(Mustache.parse(text)))};`;
  } catch (error) {
    console.error(`web/templates/${file}: ${error.message}`);
    process.exit(1);
  }
}

const code = [
  '#include "report/template.h"',
  ...files.map((file) => `extern const Tag ${arrayOf(file)}[];`),
  ...files.map(definitionOf),
  `const Tag templates[] = ${listOf(files.map(partialOf))};\n`,
];
writeFileSync(process.argv[2], code.join("\n"));
