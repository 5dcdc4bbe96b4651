import { covers } from "../../config/glob.ts";
import type { Settings, Waiver } from "../../config/settings.ts";
import { canBeAllowed, type RuleId } from "../../core/rule-ids.ts";
import { code } from "../../core/wording.ts";
import type { Finding, TemplateReport } from "../report.ts";
import { verdictOf } from "./verdict.ts";

export interface Acceptance {
  readonly waivers: readonly Waiver[];
  /** Rules that are allowed for this change alone. */
  readonly allow: readonly RuleId[];
  /** As `2027-01-31`. */
  readonly today: string;
}

export function acceptanceOf(
  { waivers }: Pick<Settings, "waivers">,
  allow: readonly RuleId[] = [],
  today = new Date().toISOString().slice(0, 10),
): Acceptance {
  return { waivers, allow, today };
}

/** Marks the accepted findings, and gives the verdict that the rest leave. */
export function withWaivers(template: TemplateReport, { waivers, allow, today }: Acceptance): TemplateReport {
  const expired = new Set<Waiver>();
  const findings = template.findings.map((finding): Finding => {
    if (finding.status !== "new" || !canBeAllowed(finding.rule)) return finding;
    const matching = waivers.filter((waiver) => applies(waiver, finding, template));
    const current = matching.find(({ expires = today }) => expires >= today);
    const reason =
      current?.reason ?? (allow.includes(finding.rule) ? "This rule is allowed for this change." : undefined);
    if (reason !== undefined) return { ...finding, status: "allowed", waiver: { reason } };
    for (const waiver of matching) expired.add(waiver);
    return finding;
  });
  const lapses = [...expired].map(({ rule, expires }) => `The waiver for ${code(rule)} expired after ${expires}.`);
  return { ...template, verdict: verdictOf(findings), findings, notes: [...template.notes, ...lapses] };
}

function applies(waiver: Waiver, finding: Finding, { path, previousPath, changes }: TemplateReport): boolean {
  // A template must not be able to move under another's waiver.
  if (waiver.rule !== finding.rule || !covers(waiver.template, previousPath ?? path)) return false;
  const { object = "" } = finding;
  const change = changes.find(({ address }) => address === object);
  const names = [object, object.replace(/\[[^\]]*\]$/, ""), ...(change ? [`${change.kind}/${change.name}`] : [])];
  return waiver.object === undefined || names.includes(waiver.object);
}
