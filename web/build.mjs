// Bundles the front end, and the rule sets' pages, into a folder. Usage: node build.mjs FOLDER [ENTRY]
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { rulePage } from "./rule_pages.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const folder = resolve(process.argv[2]);
rmSync(folder, { recursive: true, force: true });

const read = (path) => readFileSync(join(here, path), "utf8");

// Only the icons that the map names are bundled, each as the `d` of its one path.
const { icons } = JSON.parse(read("node_modules/@iconify-json/game-icons/icons.json"));
const iconPaths = Object.entries(JSON.parse(read("src/map/icons.json"))).map(([use, name]) => [
  use,
  icons[name].body.match(/ d="(.*?)"/)[1],
]);

buildSync({
  absWorkingDir: here,
  entryPoints: { app: process.argv[3] ?? "src/main.tsx" },
  outdir: folder,
  bundle: true,
  minify: true,
  target: "es2022",
  define: { ICON_PATHS: JSON.stringify(Object.fromEntries(iconPaths)) },
  logLevel: "warning",
});
copyFileSync(join(here, "src/icon.svg"), join(folder, "icon.svg"));
writeFileSync(
  join(folder, "index.html"),
  read("src/index.html").replace("<!-- textures -->", read("templates/textures.svg")),
);

const rules = join(here, "../docs/rules");
for (const name of readdirSync(rules)) {
  const page = rulePage(readFileSync(join(rules, name), "utf8"));
  writeFileSync(join(folder, `${basename(name, ".md")}.html`), page);
}

// The bundle holds these packages' code, and so must come with their licences.
const { packages } = JSON.parse(read("package-lock.json"));
const bundled = Object.keys(packages)
  .map((path) => path.replace("node_modules/", ""))
  .filter((name) =>
    /^(d3-|fflate$|preact$|yaml$|@codemirror\/|@lezer\/|@marijn\/|crelt$|style-mod$|w3c-keyname$)/.test(
      name,
    ),
  );
const licenceOf = (name) =>
  `${name}\n\n${readFileSync(join(here, "node_modules", name, "LICENSE"), "utf8")}`;
const ICON_CREDIT = `game-icons

Icons by Lorc, Delapouite and the other contributors to https://game-icons.net, recoloured, under
Creative Commons Attribution 3.0: https://creativecommons.org/licenses/by/3.0/
`;
writeFileSync(join(folder, "licences.txt"), [...bundled.map(licenceOf), ICON_CREDIT].join("\n\n"));
