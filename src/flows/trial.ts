/** Tries each changed Coder template on a real workspace. This runs the change's Terraform on Coder's provisioners. */
import { type Settings, settingsFor } from "../config/settings.ts";
import { SetupError, SourceError } from "../core/errors.ts";
import { mapAtMost } from "../core/parallel.ts";
import type { RuleId } from "../core/rule-ids.ts";
import { code } from "../core/wording.ts";
import { deployedTemplateOf, NAME_IT } from "../deployers/coder/server/deployed-templates.ts";
import { changedCoderTemplates, isCoderDirectory, trialSource } from "../deployers/coder/server/trial-source.ts";
import type { Context, Deployable } from "../deployers/deployer.ts";
import { deploymentsOf } from "../deployers/find-deployments.ts";
import { contextOf } from "../deployers/plan-deployments.ts";
import type { TrialServer } from "../model/coder-server.ts";
import { deploymentLabel } from "../model/deployment.ts";
import { UNTOUCHED } from "../report/build/reach.ts";
import { bareReport } from "../report/build/template.ts";
import { acceptanceOf, withWaivers } from "../report/build/waivers.ts";
import type { Report, TemplateReport } from "../report/report.ts";
import type { TreePair } from "../source/tree.ts";
import { configFilesIn } from "../tools/terraform/config-files.ts";
import { wholeReport } from "./check.ts";
import { CLEAN_UP_MILLISECONDS, cleanUp } from "./trial/clean-up.ts";
import { nameFor, type TrialRun } from "./trial/names.ts";
import { type Trial, withTrial } from "./trial/results.ts";
import { type Outcome, tryTemplate } from "./trial/steps.ts";
import { requireUninterrupted } from "./trial/waiting.ts";

/** Each holds a workspace, and Coder has three provisioners unless it is given more. */
const TEMPLATES_AT_ONCE = 3;

export interface TrialOptions {
  readonly server: TrialServer;
  readonly settings: Settings;
  readonly run: TrialRun;
  /** For each template. Cleaning up comes on top. */
  readonly minutes: number;
  /** Directories to try, changed or not, and no others. */
  readonly named?: readonly string[];
  readonly allow?: readonly RuleId[];
  /** Ends the trial early, with a `SetupError` once it has cleaned up. */
  readonly signal?: AbortSignal;
  progress(message: string): void;
  /** Called before anything is made for a deployed template, so that another process can clean up. */
  onTemplate?(id: string): void;
}

/** Runs the trials for the change that `report` is about. The result adds them to a report on that change. */
export async function trial(
  pair: TreePair,
  report: Report,
  options: TrialOptions,
): Promise<(report: Report) => Report> {
  const { settings, allow } = options;
  const context = contextOf(pair, settings);
  const deployments = await deploymentsToTry(context, report, options);
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, ...(options.signal ? [options.signal] : [])]);
  if (deployments.length > 0) await sweep(options, [], ({ expires }) => expires < Date.now());
  const errors: unknown[] = [];
  const trials = await mapAtMost(TEMPLATES_AT_ONCE, deployments, (deployment, index) =>
    tryDeployment(deployment, index, context, { ...options, signal }).catch((error: unknown) => {
      errors.push(error);
      stop.abort();
      // The others are only interrupted by the first.
      throw errors[0];
    }),
  );

  return (checked) => {
    const reports = new Map(checked.templates.map((each) => [labelOf(each), each]));
    for (const [index, { deployment }] of deployments.entries()) {
      const label = deploymentLabel(deployment);
      const tried = withTrial(reports.get(label) ?? bareReport(deployment, []), trials[index] as Trial, settings);
      const accepted = withWaivers(tried, acceptanceOf(settings, allow));
      reports.set(label, { ...accepted, notes: [...new Set(accepted.notes)] });
    }
    return wholeReport([...reports.values()], pair);
  };
}

function labelOf({ path, deployment }: TemplateReport): string {
  return deploymentLabel({ path, name: deployment });
}

async function deploymentsToTry(context: Context, report: Report, { named = [] }: TrialOptions): Promise<Deployable[]> {
  const { pair, settings } = context;
  const stranger = named.find((path) => !isCoderDirectory(pair.head, path));
  if (stranger !== undefined) throw new SetupError(`The directory ${code(stranger)} holds no Coder template.`);
  const checked = report.templates.filter(
    ({ renderer, path, notes }) =>
      renderer === "terraform" && !notes.includes(UNTOUCHED) && isCoderDirectory(pair.head, path),
  );
  const paths = [
    ...checked.map(({ path }) => path),
    ...(named.length > 0 ? named : changedCoderTemplates(pair, settings)),
  ];
  const directories = [...new Set(paths)].map((path) => {
    const earlier = checked.find((each) => each.path === path)?.previousPath ?? path;
    const basePath = configFilesIn(pair.base, earlier).length > 0 ? earlier : undefined;
    return { renderer: "terraform", path, basePath, removed: false } as const;
  });
  // Where the check has reported on a directory, it has told which of its deployments the change touches.
  return (await deploymentsOf(directories, context)).filter(({ deployment }) => {
    const reports = checked.filter(({ path }) => path === deployment.path);
    return !deployment.removed && (reports.length === 0 || reports.some((each) => each.deployment === deployment.name));
  });
}

async function tryDeployment(
  deployable: Deployable,
  index: number,
  context: Context,
  options: TrialOptions,
): Promise<Trial> {
  const { server, settings, run, minutes, signal } = options;
  const { deployment } = deployable;
  const { path, basePath } = deployment;
  requireUninterrupted(signal);
  const file = configFilesIn(context.pair.head, path)[0] ?? path;
  const notTried = (reason: string, remedy: string): Trial => ({
    file,
    leftovers: [],
    outcome: { type: "undecided", reason, remedy },
  });
  const { template, organization, doubt } = await deployedTemplateOf(deployment, server, context);
  if (doubt !== undefined) return notTried(doubt, NAME_IT);
  const own = settingsFor(settings, basePath ?? path);
  const source = await trialSource(deployable, context).catch((error: unknown) => {
    if (error instanceof SourceError) return error;
    throw error;
  });
  if (source instanceof SourceError) return notTried(source.message, "Mend that file.");

  const ids = template ? [template.id] : [];
  for (const id of ids) options.onTemplate?.(id);
  if (template)
    await sweep(options, ids, (name, templateId) => {
      const isReplaced = name.series === run.series && name.id !== run.id;
      return templateId === template.id && (isReplaced || name.expires < Date.now());
    });

  const deadline = Date.now() + minutes * 60_000;
  const name = nameFor({ ...run, index, expires: deadline + 2 * CLEAN_UP_MILLISECONDS });
  const progress = (message: string): void => options.progress(`Trial of ${deploymentLabel(deployment)}: ${message}.`);
  const attempt = { server, source, settings: own, name, limit: { deadline, signal }, progress };
  let outcome: Outcome;
  let leftovers: string[] = [];
  try {
    outcome = await tryTemplate(attempt, template, organization);
  } finally {
    progress("cleaning up");
    if (template) leftovers = await sweep(options, ids, (made) => made.id === run.id && made.index === index);
  }
  return { outcome, leftovers, file };
}

/** What is left is said at once, since an error may keep it out of the report. */
async function sweep(
  { server, progress }: TrialOptions,
  templateIds: readonly string[],
  isWanted: Parameters<typeof cleanUp>[2],
): Promise<string[]> {
  const left = await cleanUp(server, templateIds, isWanted);
  for (const sentence of left) progress(sentence);
  return left;
}
