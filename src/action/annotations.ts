import { SEVERITIES } from "../core/rule-ids.ts";
import { count } from "../core/wording.ts";
import { fullMessage, placeCaveat, placeOf } from "../report/phrases.ts";
import type { Finding, Report } from "../report/report.ts";
import type { Annotation } from "./runner.ts";

/** The runner keeps ten of each level. That leaves one to count the rest, and one for the Action's own remarks. */
const MOST_PER_LEVEL = 8;

/** The new findings. Templates take turns, so that one with many findings does not crowd out the others. */
export function annotationsOf({ templates }: Report): Annotation[] {
  return SEVERITIES.flatMap((level) => {
    const findings = templates
      .flatMap((template) => [
        ...template.findings.filter((one) => one.status === "new" && one.severity === level).entries(),
      ])
      .sort(([a], [b]) => a - b)
      .map(([, finding]) => finding);
    const shown = findings.slice(0, MOST_PER_LEVEL).map(annotationOf);
    const rest = findings.length - shown.length;
    return rest === 0
      ? shown
      : [...shown, { level, message: `See the job summary for ${count(rest, `more ${level}`)}.` }];
  });
}

function annotationOf(finding: Finding): Annotation {
  const { severity, rule, remedy, file, line, inBase } = finding;
  const annotation = {
    level: severity,
    title: `template-guard: ${rule}`,
    message: `${fullMessage(finding)}\n\nFix: ${remedy}`,
  };
  // An annotation's line is read as one of head.
  if (inBase) return { ...annotation, message: `${placeOf(finding)}${placeCaveat(finding)}: ${annotation.message}` };
  return { ...annotation, file, line };
}
