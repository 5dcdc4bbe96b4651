import { stringify } from "yaml";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { check } from "../../src/flows/check.ts";
import { pairOf } from "./repository.ts";

export const yaml = (...objects) => objects.map((object) => `---\n${stringify(object)}`).join("");

export const object = (apiVersion, kind, name, namespace, rest) => ({
  apiVersion,
  kind,
  metadata: { name, namespace },
  ...rest,
});

/** `edits` are laid over `base`; null removes a file. */
export async function run(base, edits, named = []) {
  const head = Object.fromEntries(Object.entries({ ...base, ...edits }).filter(([, text]) => text !== null));
  const report = await check(pairOf(base, head), { settings: DEFAULT_SETTINGS, named });
  const findings = report.templates.flatMap((each) => each.findings).filter(({ status }) => status === "new");
  const errors = findings.filter(({ severity }) => severity === "error");
  return {
    ...report,
    findings,
    rules: errors.map(({ rule }) => rule),
    names: report.templates.map((each) => each.deployment),
  };
}
