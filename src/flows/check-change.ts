import { SettingsError } from "../config/error.ts";
import { loadSettings, settingsPaths } from "../config/load.ts";
import { faultAfter, tryLoading } from "../config/review.ts";
import { DEFAULT_SETTINGS, type Settings } from "../config/settings.ts";
import { code } from "../core/wording.ts";
import type { Report, TemplateReport } from "../report/report.ts";
import type { Tree, TreePair } from "../source/tree.ts";
import { type CheckOptions, check } from "./check.ts";

export interface ChangeOptions extends Omit<CheckOptions, "settings"> {
  /** The tree to read the settings from, which the change cannot edit. */
  readonly trusted: Tree;
  /** The settings' path in both trees, if it is not the usual one. */
  readonly file?: string;
  /** Settings to use in place of the trusted tree's. */
  readonly settings?: Settings;
  remark(message: string): void;
}

/** `check`, under the settings from before the change. If the change edits them, the new ones must be valid. */
export async function checkChange(pair: TreePair, options: ChangeOptions): Promise<Report> {
  const report = await check(pair, { ...options, settings: await settingsOfChange(pair, options) });
  const fault = await faultAfter(pair, options.file);
  return fault ? { ...report, verdict: "failed", templates: [failureOf(fault), ...report.templates] } : report;
}

export async function settingsOfChange(
  { changed }: TreePair,
  { settings, trusted, file, remark }: ChangeOptions,
): Promise<Settings> {
  if (settings) return settings;
  const edited = settingsPaths(file).find((path) => changed.has(path));
  if (edited === undefined) return loadSettings(trusted, file);
  const old = await tryLoading(trusted, file);
  if (old instanceof SettingsError) {
    // Otherwise the change that mends the settings could never pass.
    remark(`The old settings cannot be used, so the defaults apply. ${old.message}`);
    return DEFAULT_SETTINGS;
  }
  remark(`This change is judged by the old settings. Its edit to ${code(edited)} applies once merged.`);
  return old;
}

/** As an entry of its own, the fault gets a comment, an annotation and a line in every format. */
function failureOf({ reason, file, line }: SettingsError): TemplateReport {
  const headline = "The settings are not valid after this change, so later checks could not run.";
  const finding = { headline, message: `${headline} ${reason}`, remedy: "Correct the settings file.", file, line };
  return {
    ...{ path: file, renderer: "yaml", verdict: "failed", changes: [], checks: [], labelChanges: [], notes: [] },
    findings: [{ rule: "render-error", severity: "error", status: "new", scenario: "update", ...finding }],
  };
}
