/** Runs the rules on the updates of real workspaces, and gathers who has which finding. */

import { MASK } from "../../core/mask.ts";
import { memoized, remembered } from "../../core/memo.ts";
import { RANK } from "../../core/rule-ids.ts";
import { withModules } from "../../deployers/coder/server/version-modules.ts";
import type { Context } from "../../deployers/deployer.ts";
import type { Dependence, Version } from "../../model/baseline.ts";
import type { Side } from "../../model/deployment.ts";
import type { Judgement } from "../../model/finding.ts";
import { inputsOf, labelOf, subjectOf } from "../../model/naming.ts";
import { type PlannedDeployment, UPDATE } from "../../model/plan.ts";
import { findingOf } from "../../report/build/finding.ts";
import type { Finding } from "../../report/report.ts";
import { judge } from "../../rules/judge.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { configFilesIn } from "../../tools/terraform/config-files.ts";
import { outcomesOf, type Planned } from "./group-holdings.ts";
import type { Holding } from "./read-fleet.ts";

const PROGRESS_EVERY = 500;
/** The server does not list these, so plans use samples for them. */
const UNLISTED = /^(owner\.(?!id$|name$)|workspace\.template_)/;

export interface Hazard {
  /** As `identitiesOf` gives them. */
  readonly identities: readonly string[];
  readonly finding: Finding;
  /** The names of the parameters that it depends on. */
  readonly parameters: readonly string[];
  readonly holdings: Holding[];
}

export interface Hazards {
  readonly all: readonly Hazard[];
  /** Some outcome depends on a value that the server does not list, such as an owner's email address. */
  readonly usesSamples: boolean;
}

export interface Search extends Context {
  readonly planned: PlannedDeployment;
  /** What the rules find without the server. */
  readonly predicted: readonly Judgement[];
  progress(message: string): void;
}

interface Outcome extends Planned {
  readonly holding: Holding;
  readonly judgements: readonly Judgement[];
}

/** The same for one fault whichever version it is seen from, since it names an object as head does. */
export function identitiesOf({ rule, change, address = "", subjects = [] }: Judgement): string[] {
  const object = change ? labelOf(change.after ?? change.successor ?? subjectOf(change)) : address;
  return (subjects.length > 0 ? subjects : [""]).map((subject) => `${rule.id}\n${object}\n${subject}`);
}

export async function findHazards(holdings: readonly Holding[], search: Search): Promise<Hazards> {
  const { planned, predicted, pair, progress } = search;
  const { path, basePath = path } = planned.deployment;
  const inRepository = new Set([...wordsIn(pair.head, path), ...wordsIn(pair.base, basePath)]);
  const inVersion = memoized(({ tree, directory, variables }: Version): Set<string> => {
    const values = [...(variables?.values() ?? [])].flatMap((value) => wordsOf(value ?? ""));
    return new Set([...wordsIn(tree, directory), ...values]);
  });
  // One side's objects against none on the other would all seem to be deleted.
  const lacksModules = planned.update.gaps.some(({ address }) => address?.startsWith("module."));
  const complete = memoized(async (version: Version) => (lacksModules ? version : withModules(version, search)));
  const hazards = new Map<string, Hazard>();
  let [usesSamples, done] = [false, 0];
  for await (const [outcome, members] of outcomesOf(holdings, {
    plan: async (holding) => planFor(holding, await complete(holding.version), search),
    inputs: new Set(predicted.flatMap((each) => (each.isNew ? inputsBehind(each) : []))),
    isMentioned: (text, { version }) =>
      inRepository.has(text.toLowerCase()) || inVersion(version).has(text.toLowerCase()),
  })) {
    usesSamples ||= outcome.dependences.some(({ inputs }) => [...inputs].some((input) => UNLISTED.test(input)));
    for (const judgement of outcome.judgements) {
      const identities = identitiesOf(judgement);
      const key = JSON.stringify([identities, judgement.isNew, judgement.severity]);
      const hazard = remembered(hazards, key, (): Hazard => {
        const finding = withoutStoredValues(placed(judgement, path, pair.head), outcome.holding, inRepository);
        return { identities, finding, parameters: parametersBehind(judgement), holdings: [] };
      });
      for (const member of members) hazard.holdings.push(member);
    }
    if (Math.floor((done + members.length) / PROGRESS_EVERY) > Math.floor(done / PROGRESS_EVERY))
      progress(`Planning the workspaces of ${path}: ${done + members.length} of ${holdings.length}.`);
    done += members.length;
  }
  const all = [...hazards.values()].sort((a, b) => RANK[b.finding.severity] - RANK[a.finding.severity]);
  return { all, usesSamples };
}

/**
 * A stopped workspace is planned as running, since it may start on its own version at any time, and a verdict should
 * not depend on the time of day. What an update to base would do to it too is older than the change.
 */
async function planFor(holding: Holding, version: Version, { planned, pair, settings }: Search): Promise<Outcome> {
  const { activeVariables, parameters } = holding;
  const { id, name, owner } = holding.workspace;
  const baseline = { version, activeVariables, workspace: { id, name, owner, parameters }, scenario: UPDATE };
  const dependences: Dependence[] = [];
  // One finding may have several causes, so findings alone do not show that two updates are alike.
  const edits: unknown[] = [];
  const judged = async (target: Side): Promise<Judgement[]> => {
    const update = await planned.against?.({ ...baseline, target, onDependence: (each) => dependences.push(each) });
    if (!update) return [];
    for (const { action, fields, defects } of update.changes)
      edits.push([action, fields, defects.map(({ path }) => path)]);
    return judge({ ...planned, update, others: [], baseline: () => [] }, settings);
  };
  const found = await judged("head");
  const hasBase = planned.deployment.basePath !== undefined;
  const older = pair.base === pair.head ? found : hasBase && found.length > 0 ? await judged("base") : [];
  const olderKeys = new Set(older.flatMap(({ keys }) => keys));
  const judgements = found.map((each) => {
    // If the workspace's version does not render, nothing at all is known of its update.
    const isBlind = each.rule.id === "undecidable" && each.plan.changes.length === 0;
    return { ...each, isNew: isBlind || !each.keys.every((key) => olderKeys.has(key)) };
  });
  const signature = JSON.stringify([edits, judgements.map((each) => [identitiesOf(each), each.isNew, each.severity])]);
  return { holding, judgements, signature, dependences };
}

function inputsBehind({ change, paths = [] }: Judgement): string[] {
  return change ? [...inputsOf(change, paths)] : [];
}

function parametersBehind(judgement: Judgement): string[] {
  const { rule, subjects = [], change, paths = [] } = judgement;
  if (rule.id === "workspace-blocked") return subjects.map((subject) => subject.replace(/ \w+$/, ""));
  const inputs = change ? inputsOf(change, paths.length > 0 ? paths : [["spec"]]) : [];
  return [...inputs].flatMap((input) => /^parameter\.(.*)/s.exec(input)?.[1] ?? []);
}

/** A line of a deployed version is no line of the repository. */
function placed(judgement: Judgement, directory: string, head: Tree): Finding {
  const finding = findingOf(judgement, directory);
  if (!finding.inBase && head.has(finding.file)) return finding;
  const { excerpt: _excerpt, inBase: _inBase, ...rest } = finding;
  return { ...rest, file: configFilesIn(head, directory)[0] ?? directory, line: 1, approximate: true };
}

/** Masks each word of the workspace's names and stored values that a finding quotes, unless the repository has it too. */
function withoutStoredValues(finding: Finding, holding: Holding, inRepository: ReadonlySet<string>): Finding {
  const { workspace, parameters, version, activeVariables } = holding;
  const values = [parameters, version.variables, activeVariables].flatMap((each) => [...(each?.values() ?? [])]);
  const texts = [workspace.name, workspace.id, workspace.owner.name, workspace.owner.id, ...values];
  const hidden = texts.flatMap((text) => wordsOf(text ?? "")).filter((word) => !inRepository.has(word));
  if (hidden.length === 0) return finding;
  const choices = [...new Set(hidden)].sort((a, b) => b.length - a.length);
  // A number may have a unit after it.
  const pattern = new RegExp(`(?<![\\p{L}\\d])(?:${choices.join("|")})(?:(?<=\\d)(?!\\d)|(?![\\p{L}\\d]))`, "giu");
  const inSpans = (text: string): string => text.replace(/`[^`]*`/g, (span) => span.replace(pattern, MASK));
  const { headline, message, remedy, object } = finding;
  return {
    ...finding,
    ...{ headline: inSpans(headline), message: inSpans(message), remedy: inSpans(remedy) },
    ...(object !== undefined && { object: object.replace(/\[.*\]/, (keys) => keys.replace(pattern, MASK)) }),
  };
}

function wordsIn(tree: Tree, directory: string): string[] {
  const paths = tree.filesBelow(directory).filter((path) => /\.(tf|tfvars|json|ya?ml)$/.test(path));
  return paths.flatMap((path) => wordsOf(unlessUnreadable(() => tree.source(path))?.text ?? ""));
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+(?:-[\p{L}\d]+)*/gu) ?? [];
}
