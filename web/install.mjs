// Installs the packages that the lock file names, unless they are there already.
// With --dev, it adds those for tests and linters, and keeps them from then on.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const here = new URL(".", import.meta.url);
const stamp = new URL("node_modules/.installed", here);
const lock = createHash("sha256")
  .update(readFileSync(new URL("package-lock.json", here)))
  .digest("hex");
const installed = existsSync(stamp) ? readFileSync(stamp, "utf8") : "";
const wanted = process.argv.includes("--dev") || installed.endsWith("dev") ? `${lock} dev` : lock;

if (installed !== wanted) {
  const kinds = wanted === lock ? "--omit=dev" : "--include=dev";
  execFileSync("npm", ["ci", kinds, "--loglevel=error"], { cwd: here, stdio: ["ignore", 2, 2] });
  writeFileSync(stamp, wanted);
}
