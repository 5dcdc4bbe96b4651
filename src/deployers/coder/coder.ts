/** Coder runs Terraform once for each workspace, with values that it stores itself. */

import type { Baseline } from "../../model/baseline.ts";
import { hasErrors } from "../../model/resource.ts";
import { nameOf } from "../../source/paths.ts";
import { type Build, build } from "../../tools/terraform/build.ts";
import type { Template } from "../../tools/terraform/load-template.ts";
import { parametersOf } from "../../tools/terraform/providers/coder/parameter.ts";
import type { Builds, Runner } from "../terraform/runner.ts";
import { Baselines } from "./baselines.ts";
import { failsPlan } from "./blocked-updates.ts";
import { withEarlierVersions } from "./earlier-versions.ts";
import { usesLabelsElsewhere } from "./labels.ts";
import { heldValues, isOffered, otherValues } from "./other-values.ts";
import { choicesOf, valuesOf } from "./parameter-choices.ts";
import { accepts, formOf, refusalOf } from "./parameter-form.ts";
import { WorkspacePlanner } from "./planner.ts";
import { withPush } from "./push/with-push.ts";
import { uninstalledByStop, whenStopped } from "./stops.ts";
import { pushedOver } from "./variables.ts";

export const CODER: Runner = {
  remains: "Its workspaces keep their version",
  build: usualUpdate,
  planner: (before, after, cluster) => new WorkspacePlanner(before, after, cluster),
  // Its administrators may set a template's variables as they like.
  takesOnlyFiles: false,
  otherValues,
  heldValues,
  isOffered,
  endOf: uninstalledByStop,
  laterFormOf: whenStopped,
  extendRead: withPush,
  // Templates are much alike, and are pushed under their directory's name.
  mayTakeOver: (path, removedPath) => nameOf(path) === nameOf(removedPath),
  async extendPlans(planned, root, cluster, context) {
    const baselines = new Baselines(root, cluster);
    const all = {
      ...(await withEarlierVersions(planned, root, baselines, context)),
      against: (baseline: Baseline) => baselines.plan(baseline),
    };
    if (root.before || context.wantsStandardLabels || usesLabelsElsewhere(context.pair.head, planned.deployment.path))
      return all;
    // A new template is held to Coder's labels only where that is the repository's custom.
    const [update = all.update, ...others] = [all.update, ...all.others].map((plan) => ({
      ...plan,
      standardLabels: [],
    }));
    return { ...all, update, others };
  },
};

/** The update of a running workspace whose values head still accepts. The others are blocked, and change nothing. */
function usualUpdate(base: Template | undefined, head: Template | undefined): Builds {
  const usual = base && build(base);
  if (!head) return { before: usual, after: undefined };
  const pushed = pushedOver(head, base?.isCoder ? base : undefined);
  const direct = build(pushed, {}, usual);
  const before = usual && withAcceptedValues(usual, direct);
  const after = before === usual ? direct : build(pushed, {}, before);
  // Where head accepts none of the old values, every owner chooses again.
  return { before, after: before && hasErrors(after) ? build(pushed, { rechooses: true }, before) : after };
}

function withAcceptedValues(before: Build, after: Build): Build {
  if (hasErrors(before) || after.evaluation.template.faults.spoiled) return before;
  const others = [...parametersOf(before.evaluation).keys()].flatMap((name): [string, string][] => {
    const [old, next] = [formOf(before, name), formOf(after, name)];
    if (old?.current === undefined || !next || next.isEphemeral || !refusalOf(next, old.current)) return [];
    const candidates = [before, after].flatMap((side) => valuesOf(choicesOf(side, name)));
    const value = candidates.find((each) => accepts(old, each) && accepts(next, each));
    return value === undefined ? [] : [[name, value]];
  });
  if (others.length === 0) return before;
  const { template } = before.evaluation;
  const parameters = new Map([...template.settings.parameters, ...others]);
  const other = build({ ...template, settings: { ...template.settings, parameters } });
  return failsPlan(other) ? before : other;
}
