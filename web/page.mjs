// Makes FOLDER/sandtable.html, which needs no other file, and FOLDER/site, which installs.
// Usage: node page.mjs MODULE.js FOLDER LICENCE...
// MODULE.js, with its .wasm beside it, is what Emscripten made of src/worker.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const LARGEST_PAGE = 5_000_000;

const here = fileURLToPath(new URL(".", import.meta.url));
const [loader, folder, ...licences] = process.argv.slice(2).map((path) => resolve(path));

const front = join(dirname(loader), "front");
execFileSync(process.execPath, [join(here, "build.mjs"), front, "src/page/main.ts"], {
  stdio: "inherit",
});
const {
  "index.html": outline,
  "app.js": bundle,
  "app.css": style,
  "icon.svg": icon,
  ...assets
} = Object.fromEntries(
  readdirSync(front).map((name) => [name, readFileSync(join(front, name), "utf8")]),
);

assets["licences.txt"] = [
  ...licences.map((path) => readFileSync(path, "utf8")),
  assets["licences.txt"],
].join("\n\n");

const bundleOf = (entry, options) =>
  buildSync({
    absWorkingDir: here,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
    logLevel: "error",
    ...options,
  }).outputFiles[0].text;

const sha256 = (text) => createHash("sha256").update(text).digest("base64");
const dataOf = (id, value) =>
  `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>`;

// esbuild escapes "</script" in what it makes, but not this, which would also upset the parser.
const script = bundle.replaceAll("<!--", "\\x3c!--");
const body = [
  dataOf("assets", assets),
  dataOf("worker", bundleOf("src/page/worker.ts", { alias: { "sandtable-module": loader } })),
  dataOf(
    "program",
    gzipSync(readFileSync(loader.replace(/js$/, "wasm")), { level: 9 }).toString("base64"),
  ),
  `<script>${script}</script>`,
];

/** The policy lets it load nothing from anywhere, but for the site's `own` files. */
function pageWith(own, ...links) {
  const policy = `default-src 'none'; script-src 'sha256-${sha256(script)}' 'wasm-unsafe-eval';
    style-src 'unsafe-inline'; font-src data:; frame-src blob:; base-uri 'none'; form-action 'none';
    img-src data: blob: ${own}; worker-src blob: ${own}; manifest-src ${own || "'none'"}`;
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">`,
    ...links,
    `<style>${style}</style>`,
  ];
  return outline
    .replace(/^.*"\/assets\/.*\n/gm, "")
    .replace("</head>", (end) => [...head, end].join("\n"))
    .replace("</body>", (end) => [...body, end].join("\n"));
}

const page = pageWith("");
if (Buffer.byteLength(page) > LARGEST_PAGE) throw new Error("the page is larger than 5 MB");
writeFileSync(join(folder, "sandtable.html"), page);

const site = join(folder, "site");
const index = pageWith(
  "'self'",
  '<link rel="manifest" href="manifest.webmanifest">',
  '<link rel="apple-touch-icon" href="icon.png">',
);
const copied = ["manifest.webmanifest", "icon.png"];
const define = { VERSION: JSON.stringify(sha256(index)), FILES: JSON.stringify(["./", ...copied]) };
rmSync(site, { recursive: true, force: true });
mkdirSync(site);
writeFileSync(join(site, "index.html"), index);
writeFileSync(join(site, "offline.js"), bundleOf("src/page/offline.js", { define }));
for (const name of copied) copyFileSync(join(here, "src/page", name), join(site, name));
