// The tests of the page alone, and those of the others in which the host has a part, against
// build/sandtable.html. With ALL=1 it takes the front end's too, and three times as long.
import { defineConfig } from "@playwright/test";
import usual from "./playwright.config";

const ofTheHost = /\b(page\/[\w-]+|home|imports|pages|people|stories)\.spec\.js$/;

export default defineConfig<{ isSingleFile: boolean }>({
  ...usual,
  testMatch: process.env.ALL ? undefined : ofTheHost,
  testIgnore: ["server.spec.js", "types.spec.js"],
  use: { ...usual.use, isSingleFile: true },
});
