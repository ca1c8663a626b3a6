import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  testIgnore: "page/**",
  outputDir: "../build/browser-tests",
  reporter: "list",
  timeout: 180_000,
  workers: 2,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1400, height: 860 },
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: execSync("command -v chromium").toString().trim(),
      args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
    },
  },
});
