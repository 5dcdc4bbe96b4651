import { inRepository, positionOf, startOfFile } from "../../core/source-range.ts";
import { blameFirst } from "../../model/blame.ts";
import type { Judged } from "../../model/finding.ts";
import { labelOf, printedValues, subjectOf } from "../../model/naming.ts";
import type { PlannedDeployment } from "../../model/plan.ts";
import { type Finding, UNPRINTED } from "../report.ts";
import { excerptOf } from "./excerpt.ts";
import { identityOf } from "./labels.ts";

/** `directory` stands in where nothing more exact is known. */
export function findingOf(judgement: Judged, directory: string, relocate?: PlannedDeployment["relocate"]): Finding {
  const { rule, severity, isNew, headline, detail, change, paths = [], address, scenario } = judgement;
  const blamed = change && !judgement.range ? blameFirst(change, paths) : undefined;
  const own = inRepository(judgement.range ?? blamed?.range ?? startOfFile({ path: directory, text: "" }));
  // An error or a gap is best shown where it is, but a doubt that the change raises is the change's own.
  const staysPut = rule.id === "render-error" || (rule.id === "undecidable" && !change?.settledBy);
  const moved = isNew && !staysPut ? relocate?.(own) : undefined;
  const { range, inBase } = moved ?? { range: own, inBase: blamed?.inBase };
  const object = change && (change.after ?? subjectOf(change));
  const excerpt = excerptOf(range, printedValues(judgement));
  const message = detail ? `${headline} ${detail}` : headline;
  return {
    rule: rule.id,
    severity,
    status: isNew ? "new" : "existing",
    headline,
    message,
    remedy: judgement.remedy ?? rule.remedy,
    file: range.file.path,
    line: positionOf(range).line,
    ...(range.approximate && { approximate: true }),
    // Later scenarios run head against itself.
    ...(inBase && /^(update|variant)$/.test(scenario.kind) && { inBase: true }),
    ...(excerpt && { excerpt }),
    ...((object || address) && { object: object ? labelOf(object) : address }),
    scenario: scenario.id,
    [UNPRINTED]: identityOf(judgement, message),
  };
}
