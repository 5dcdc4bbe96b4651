import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { check } from "../../src/flows/check.ts";
import type { Report } from "../../src/report/report.ts";
import { pairOf } from "../support/repository.ts";
import type { Files } from "./cases.ts";

/** `edits` are laid over `base`; null removes a file. */
export function checkEdits(
  base: Files,
  edits: Readonly<Record<string, string | null>>,
  settings = {},
): Promise<Report> {
  const head = Object.entries({ ...base, ...edits }).filter(([, content]) => content !== null);
  return check(pairOf(base, Object.fromEntries(head)), { settings: { ...DEFAULT_SETTINGS, ...settings } });
}

/** The new errors and warnings, as `severity rule`. */
export function findingsOf({ templates }: Report): string[] {
  const loud = templates
    .flatMap(({ findings }) => findings)
    .filter(({ status, severity }) => status === "new" && severity !== "notice");
  return [...new Set(loud.map(({ severity, rule }) => `${severity} ${rule}`))];
}

export function under(directory: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [`${directory}/${path}`, text]));
}
