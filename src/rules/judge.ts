import { type Settings, settingsFor } from "../config/settings.ts";
import { groupBy } from "../core/group.ts";
import { RANK } from "../core/rule-ids.ts";
import { listOf } from "../core/wording.ts";
import { clusterIdentity } from "../kube/identity.ts";
import type { Deployment } from "../model/deployment.ts";
import type { Judged, Judgement, Observation, Rule, RuleContext } from "../model/finding.ts";
import { named } from "../model/naming.ts";
import { FRESH, type Plan, type PlannedDeployment, type Scenario, UPDATE } from "../model/plan.ts";
import type { ReachChange, ReachOutcome } from "../model/reach.ts";
import { hasErrors, type RenderedObject } from "../model/resource.ts";
import { errorsIn, renderError } from "./render-error.ts";
import { RULES } from "./rules.ts";
import { touchedGaps, undecidable } from "./undecidable.ts";

type Severities = Settings["severities"];

/** What the rules find in a deployment, most severe first. Each fault is there once, whatever scenarios show it. */
export function judge(planned: PlannedDeployment, settings: Settings): Judgement[] {
  const { deployment, update, others } = planned;
  const context = ruleContextOf(deployment, settings);
  const earlier = earlierNames(update);
  const judgePlan = (plan: Plan, names = earlier): Judgement[] =>
    RULES.flatMap((rule) => {
      const observe = (): Observation[] => rule.check?.(plan, context) ?? [];
      return weighed(rule, observe, plan.scenario, settings.severities, names).map((each) => ({ ...each, plan }));
    });
  if (hasErrors(update)) {
    // Whatever the settings say, a change that breaks rendering never passes.
    return weighed(renderError, () => errorsIn(update), update.scenario, {}).map((each) => ({ ...each, plan: update }));
  }
  // A finding of the usual update is not repeated for each scenario.
  const general = withoutRepeats(
    [update, ...others.filter(isForEveryone)].flatMap((plan) => judgePlan(plan)),
    [],
  );
  const particular = others
    .filter((plan) => !isForEveryone(plan))
    .flatMap((plan) => withoutRepeats(judgePlan(plan), general));
  const all = [...general, ...particular];
  if (all.length === 0) return [];

  const baseline = planned.baseline(new Set(all.map(({ scenario }) => scenario.id)));
  const known = dated(
    all,
    baseline.flatMap((plan) => judgePlan(plan, new Map())),
  );
  return oncePerSource(ordered(known));
}

/** The same for what shows only across deployments. */
export function judgeReach(
  { scenarios, problems = [], gaps = [] }: Omit<ReachOutcome, "deployment">,
  severities: Severities,
): Judged[] {
  const judgeChanges = (counts: (change: ReachChange) => boolean): Judged[][] =>
    scenarios.map(({ scenario, changes }) =>
      RULES.flatMap((rule) =>
        weighed(rule, () => rule.checkReach?.(changes.filter(counts), scenario) ?? [], scenario, severities),
      ),
    );
  const [general = [], ...others] = judgeChanges(() => true);
  const all = [...general, ...others.flatMap((each) => withoutRepeats(each, general))];
  return ordered([
    ...weighed(renderError, () => errorsIn({ problems, scenario: UPDATE }), UPDATE, {}),
    ...weighed(undecidable, () => touchedGaps(gaps), UPDATE, severities),
    ...dated(all, judgeChanges(({ isInBase }) => isInBase).flat()),
  ]);
}

export function ruleContextOf({ path, basePath = path }: Deployment, settings: Settings): RuleContext {
  return { requiredLabels: settingsFor(settings, basePath).requiredLabels };
}

/** A finding is older than the change if base has all that it is about, in the same scenario. */
function dated<Item extends Judged>(items: readonly Item[], inBase: readonly Judged[]): Item[] {
  const keysOf = ({ scenario, keys }: Judged): string[] => keys.map((key) => `${scenario.id}\n${key}`);
  const older = new Set(inBase.flatMap(keysOf));
  return items.map((each) => ({ ...each, isNew: !keysOf(each).every((key) => older.has(key)) }));
}

function ordered<Item extends Judged>(items: readonly Item[]): Item[] {
  const sorted = items.toSorted(
    (a, b) =>
      Number(b.isNew) - Number(a.isNew) ||
      RANK[b.severity] - RANK[a.severity] ||
      RULES.indexOf(a.rule) - RULES.indexOf(b.rule),
  );
  return withoutRepeats(sorted, []);
}

function oncePerSource(judgements: readonly Judgement[]): Judgement[] {
  const groups = groupBy(judgements, (each) =>
    each.source === undefined ? each : [each.rule.id, each.severity, each.isNew, each.source].join("\n"),
  );
  return [...groups.values()].flatMap(([first, ...alike]) => {
    if (!first || alike.length === 0) return first ?? [];
    const others = alike.flatMap(({ change }) =>
      change?.after && change.after.address !== first.change?.after?.address ? named(change.after) : [],
    );
    const also = others.length > 0 ? ` The same goes for ${listOf([...new Set(others)])}.` : "";
    const keys = [first, ...alike].flatMap((each) => each.keys);
    return { ...first, detail: `${first.detail ?? ""}${also}`, keys, alike };
  });
}

function isForEveryone({ scenario }: Plan): boolean {
  return scenario.id === FRESH.id;
}

/** Gives a rule's observations their severity and keys. `earlier` holds what base calls the objects that head renames. */
function weighed(
  rule: Rule,
  observe: () => Observation[],
  scenario: Scenario,
  severities: Severities,
  earlier?: ReadonlyMap<string, string>,
): Judged[] {
  const chosen = severities[rule.id];
  if (chosen === "off") return [];
  return observe().map((observation) => {
    const { change, address = "", subjects = [] } = observation;
    const usual = observation.severity ?? rule.severity;
    // A setting moves a rule's own severity and caps the rest; what is milder by nature stays so.
    const set = chosen && (usual === rule.severity || RANK[chosen] < RANK[usual]) ? chosen : usual;
    const severity = scenario.unusual && set === "error" ? "warning" : set;
    const object = change?.after ?? change?.before;
    const name = object ? identityOf(object) : address;
    const keys = (subjects.length > 0 ? subjects : [""]).map(
      (subject) => `${rule.id}\n${earlier?.get(name) ?? name}\n${subject}`,
    );
    return { ...observation, rule, scenario, severity, isNew: true, keys };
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

/** Drops a finding that is already reported at the same or a higher severity. */
function withoutRepeats<Item extends Judged>(judgements: readonly Item[], said: readonly Judged[]): Item[] {
  const loudest = new Map<string, number>();
  const isNews = ({ keys, severity }: Judged): boolean => {
    const fresh = keys.filter((key) => (loudest.get(key) ?? -1) < RANK[severity]);
    for (const key of fresh) loudest.set(key, RANK[severity]);
    return fresh.length > 0;
  };
  for (const each of said) isNews(each);
  return judgements.filter(isNews);
}
