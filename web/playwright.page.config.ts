// The same tests against build/sandtable.html, and those of the page alone.
import { defineConfig } from "@playwright/test";
import usual from "./playwright.config";

export default defineConfig<{ isSingleFile: boolean }>({
  ...usual,
  testIgnore: ["server.spec.js", "types.spec.js"],
  use: { ...usual.use, isSingleFile: true },
});
