import { type CheckOptions, check } from "./check.ts";
import { SettingsError } from "./config/error.ts";
import { loadSettings, settingsPaths } from "./config/load.ts";
import { DEFAULT_SETTINGS, type Settings } from "./config/settings.ts";
import { code } from "./core/wording.ts";
import type { Report, TemplateReport } from "./report/report.ts";
import type { Tree, TreePair } from "./source/tree.ts";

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
  const { trusted, file, settings: given, remark, ...rest } = options;
  const edited = settingsPaths(file).find((path) => pair.changed.has(path));
  if (edited === undefined) return check(pair, { ...rest, settings: given ?? (await loadSettings(trusted, file)) });

  const [old, next] = [given ?? (await tryLoading(trusted, file)), await tryLoading(pair.head, file)];
  // Otherwise the change that mends the settings could never pass.
  if (old instanceof SettingsError) remark(`The old settings cannot be used, so the defaults apply. ${old.message}`);
  else if (!given)
    remark(`This change is judged by the old settings. Its edit to ${code(edited)} applies once merged.`);
  const report = await check(pair, { ...rest, settings: old instanceof SettingsError ? DEFAULT_SETTINGS : old });
  // Whoever deletes a named file may be changing the workflow that names it as well.
  const isDeleted = !settingsPaths(file).some((path) => pair.head.has(path));
  if (!(next instanceof SettingsError) || isDeleted) return report;
  return { ...report, verdict: "failed", templates: [failureOf(next), ...report.templates] };
}

function tryLoading(tree: Tree, file: string | undefined): Promise<Settings | SettingsError> {
  return loadSettings(tree, file).catch((error: unknown) => {
    if (error instanceof SettingsError) return error;
    throw error;
  });
}

/** As an entry of its own, the fault gets a comment, an annotation and a line in every format. */
function failureOf({ reason, file, line }: SettingsError): TemplateReport {
  const headline = "The new settings are not valid, so no check could run once they are merged.";
  const finding = { headline, message: `${headline} ${reason}`, remedy: "Correct the settings file.", file, line };
  return {
    ...{ path: file, renderer: "yaml", verdict: "failed", changes: [], checks: [], labelChanges: [], notes: [] },
    findings: [{ rule: "render-error", severity: "error", status: "new", scenario: "update", ...finding }],
  };
}
