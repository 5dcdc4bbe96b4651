import { RANK, type Severity } from "../core/rule-ids.ts";
import { clusterIdentity } from "../kube/identity.ts";
import type { Judgement, RuleContext } from "../model/finding.ts";
import { FRESH, type Plan, type PlannedDeployment } from "../model/plan.ts";
import { hasErrors, type RenderedObject } from "../model/resource.ts";
import { RULES } from "./rules.ts";

export interface JudgingContext extends RuleContext {
  readonly severities: Readonly<Partial<Record<string, Severity | "off">>>;
}

const STORED = "Coder keeps a variable's stored value on a push, so this happens only if the value is reset.";

/** What the rules find in a template, most severe first. Each fault is there once, whatever scenarios show it. */
export function judge(planned: PlannedDeployment, context: JudgingContext): Judgement[] {
  const { update, others } = planned;
  const earlier = earlierNames(update);
  const sight = (plan: Plan, names = earlier): Judgement[] => judgementsIn(plan, context, names);
  if (hasErrors(update)) {
    // Whatever base was like and the settings say, a head that cannot be rendered never passes.
    return judgementsIn(update, { ...context, severities: {} }, earlier).filter(
      ({ rule }) => rule.id === "render-error",
    );
  }
  // What every workspace has is not news in a scenario that base lacks.
  const general = withoutRepeats(
    [update, ...others.filter(isForEveryone)].flatMap((plan) => sight(plan)),
    [],
  );
  const particular = others
    .filter((plan) => !isForEveryone(plan))
    .flatMap((plan) => withoutRepeats(sight(plan), general));
  const all = [...general, ...particular];
  if (all.length === 0) return [];

  const inScenario = ({ plan, keys }: Judgement): string[] => keys.map((key) => `${plan.scenario.id}\n${key}`);
  const baseline = planned.baseline(new Set(all.map(({ plan }) => plan.scenario.id)));
  const older = new Set(baseline.flatMap((plan) => sight(plan, new Map())).flatMap(inScenario));
  const dated = all.map((each) => ({ ...each, isNew: !inScenario(each).every((key) => older.has(key)) }));
  const weighed = dated.map((each) => (each.isNew ? allowingForStoredVariables(each, planned, sight) : each));
  const ordered = weighed.toSorted(
    (a, b) =>
      Number(b.isNew) - Number(a.isNew) ||
      RANK[b.severity] - RANK[a.severity] ||
      RULES.indexOf(a.rule) - RULES.indexOf(b.rule),
  );
  return withoutRepeats(ordered, []);
}

function isForEveryone({ scenario }: Plan): boolean {
  return scenario.id === FRESH.id;
}

function judgementsIn(plan: Plan, context: JudgingContext, earlier: ReadonlyMap<string, string>): Judgement[] {
  return RULES.flatMap((rule) => {
    const chosen = context.severities[rule.id];
    if (chosen === "off") return [];
    return rule.check(plan, context).map((observation) => {
      const { change, address = "", subjects = [] } = observation;
      const usual = observation.severity ?? rule.severity;
      // A setting moves a rule's own severity and caps the rest; what is milder by nature stays so.
      const set = chosen && (usual === rule.severity || RANK[chosen] < RANK[usual]) ? chosen : usual;
      const severity = plan.scenario.unusual && set === "error" ? "warning" : set;
      const object = change?.after ?? change?.before;
      const name = object ? identityOf(object) : address;
      const keys = (subjects.length > 0 ? subjects : [""]).map(
        (subject) => `${rule.id}\n${earlier.get(name) ?? name}\n${subject}`,
      );
      return { ...observation, rule, plan, severity, isNew: true, keys };
    });
  });
}

function identityOf({ address, manifest }: RenderedObject): string {
  return address ?? clusterIdentity(manifest);
}

/** What base calls each object that head moves or renames. */
function earlierNames({ changes }: Plan): Map<string, string> {
  return new Map(
    changes.flatMap(({ before, after, successor }) => {
      const next = after ?? successor;
      return before && next ? [[identityOf(next), identityOf(before)] as const] : [];
    }),
  );
}

/** Drops what has already been said, at least as loudly. */
function withoutRepeats(judgements: readonly Judgement[], said: readonly Judgement[]): Judgement[] {
  const loudest = new Map<string, number>();
  const isNews = ({ keys, severity }: Judgement): boolean => {
    const fresh = keys.filter((key) => (loudest.get(key) ?? -1) < RANK[severity]);
    for (const key of fresh) loudest.set(key, RANK[severity]);
    return fresh.length > 0;
  };
  for (const each of said) isNews(each);
  return judgements.filter(isNews);
}

function allowingForStoredVariables(
  judgement: Judgement,
  planned: PlannedDeployment,
  sight: (plan: Plan) => Judgement[],
): Judgement {
  const { rule, plan, keys, severity, detail } = judgement;
  const milder = rule.id === "undecidable" ? "notice" : "warning";
  if (!planned.withStoredVariables || RANK[severity] <= RANK[milder]) return judgement;
  const remains = sight(planned.withStoredVariables(plan)).some((other) =>
    other.keys.some((key) => keys.includes(key)),
  );
  return remains ? judgement : { ...judgement, severity: milder, detail: `${detail ?? ""} ${STORED}`.trim() };
}
