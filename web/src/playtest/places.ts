// The addresses of the playtester's pages.

export type Kind = "playtest" | "balance" | "sweep";

/** In place of a scenario's name: whatever the editor holds. */
export const DRAFT = "draft";

export const workbenchAddress = (kind: string, scenario: string) =>
  `#/${kind}/${encodeURIComponent(scenario)}`;

/** Of one kept report, or of two side by side. */
export const findingsAddress = (...names: string[]) =>
  `#/findings/${names.map(encodeURIComponent).join("/")}`;
