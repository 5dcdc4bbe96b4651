/** Tells which findings an allow label was added for. */
import { digestOf } from "../../core/digest.ts";
import { groupBy } from "../../core/group.ts";
import type { RuleId } from "../../core/rule-ids.ts";
import { namespaceOf } from "../../kube/manifest.ts";
import { areSameEdits } from "../../model/edit.ts";
import type { Judged } from "../../model/finding.ts";
import { withoutPositions } from "../../model/gap.ts";
import { subjectOf } from "../../model/naming.ts";
import { worstVerdict } from "../gate.ts";
import { type Finding, type Identity, type Report, type TemplateReport, UNPRINTED } from "../report.ts";
import { verdictOf } from "./verdict.ts";

/** An allow label, and the report of its pull request when it was added, if that is known. */
export interface LabelGrant {
  readonly rule: RuleId;
  readonly seen: Report | undefined;
}

interface Placed {
  readonly finding: Finding;
  readonly template: TemplateReport;
}

export function identityOf({ change, gap }: Judged, message: string): Identity {
  const namespace = change && namespaceOf(subjectOf(change).manifest);
  // An edit above a quoted error moves its line.
  const subject = digestOf(JSON.stringify([gap ? withoutPositions(message) : message, namespace]));
  return { subject, ...(gap && { gap: { inputs: gap.inputs === undefined ? undefined : digestOf(gap.inputs) } }) };
}

/** Accepts the findings that a label was added for, and marks the other findings of its rule. */
export function withLabels(report: Report, grants: readonly LabelGrant[]): Report {
  const present = newFindingsIn(report);
  const granted = grants.map(({ rule, seen }) => ({ rule, seen: seen && newFindingsIn(seen) }));
  const templates = report.templates.map((template): TemplateReport => {
    const findings = template.findings.map((finding): Finding => {
      const labels = granted.filter(({ rule }) => rule === finding.rule);
      if (finding.status !== "new" || labels.length === 0) return finding;
      const now = { finding, template };
      const key = keyOf(now);
      const isCovered = labels.some(({ seen }) => {
        const alike = seen?.get(key) ?? [];
        // Of findings that look alike, none is accepted once there are more of them.
        return alike.length >= (present.get(key)?.length ?? 1) && alike.some((then) => hidesTheSame(then, now));
      });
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

function newFindingsIn({ templates }: Report): Map<string, Placed[]> {
  const all = templates.flatMap((template) =>
    template.findings.filter(({ status }) => status === "new").map((finding) => ({ finding, template })),
  );
  return groupBy(all, keyOf);
}

/** What happens to which object, without the file and line, which a harmless edit may shift. */
function keyOf({ finding, template }: Placed): string {
  const { rule, severity, object, message, [UNPRINTED]: identity } = finding;
  const { path, previousPath = path, deployment } = template;
  return JSON.stringify([previousPath, deployment, rule, severity, object, identity?.subject ?? message]);
}

/**
 * A gap reads the same whatever is edited behind it. Where it is not known what the unchecked part is given, as when
 * nothing renders, any edit to the deployment may be behind it.
 */
function hidesTheSame(then: Placed, now: Placed): boolean {
  const [old, gap] = [then, now].map(({ finding }) => finding[UNPRINTED]?.gap);
  if (!gap || (gap.inputs !== undefined && gap.inputs === old?.inputs)) return true;
  return areSameEdits(then.template[UNPRINTED] ?? [], now.template[UNPRINTED] ?? []);
}
