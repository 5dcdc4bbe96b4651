import { covers } from "../../config/glob.ts";
import type { Settings, Waiver } from "../../config/settings.ts";
import { canBeAllowed, type RuleId } from "../../core/rule-ids.ts";
import { code } from "../../core/wording.ts";
import { worstVerdict } from "../gate.ts";
import type { Finding, Report, TemplateReport } from "../report.ts";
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

/** An allow label, and the report of its pull request when it was added, if that is known. */
export interface LabelGrant {
  readonly rule: RuleId;
  readonly seen: Report | undefined;
}

/** Accepts the findings that a label was added for, and marks the other findings of its rule. */
export function withLabels(report: Report, grants: readonly LabelGrant[]): Report {
  const present = countFindings(report);
  const counted = grants.map(({ rule, seen }) => ({ rule, seen: seen && countFindings(seen) }));
  const templates = report.templates.map((template): TemplateReport => {
    const findings = template.findings.map((finding): Finding => {
      const labels = counted.filter(({ rule }) => rule === finding.rule);
      if (finding.status !== "new" || labels.length === 0) return finding;
      const identity = identityOf(finding, template);
      // Of findings that look alike, none is accepted once there are more of them.
      const isCovered = labels.some(({ seen }) => (seen?.get(identity) ?? 0) >= (present.get(identity) ?? 1));
      if (!isCovered) return { ...finding, beyondLabel: true };
      // What is accepted is meant, so no patch undoes it.
      const { patch: _patch, maskedPatch: _masked, ...rest } = finding;
      return { ...rest, status: "allowed", waiver: { reason: "The pull request's label accepts this." } };
    });
    const isUntouched = findings.every(({ status }, index) => status === template.findings[index]?.status);
    return { ...template, findings, verdict: isUntouched ? template.verdict : verdictOf(findings) };
  });
  return { ...report, templates, verdict: worstVerdict(templates) };
}

function countFindings({ templates }: Report): Map<string, number> {
  const counts = new Map<string, number>();
  for (const template of templates) {
    for (const finding of template.findings.filter(({ status }) => status === "new")) {
      const identity = identityOf(finding, template);
      counts.set(identity, (counts.get(identity) ?? 0) + 1);
    }
  }
  return counts;
}

/** What happens to which object, without the file and line, which a harmless edit may shift. */
function identityOf({ rule, severity, object, message }: Finding, template: TemplateReport): string {
  const { path, previousPath = path, deployment, changes } = template;
  // `object` does not tell apart two claims of one name.
  const namespaces = changes
    .filter(({ kind, name, destroysData }) => destroysData && `${kind}/${name}` === object)
    .map(({ namespace }) => namespace);
  return JSON.stringify([previousPath, deployment, rule, severity, object, message, namespaces.toSorted()]);
}
