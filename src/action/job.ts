import { resolve } from "node:path";
import type { Census } from "../flows/census.ts";
import { Client, type Network, type Repository } from "../github/client.ts";
import { describeFault, faultOf } from "../github/faults.ts";
import { pullsFrom } from "../github/pulls.ts";
import type { StatusPlace } from "../github/status.ts";
import { TOKEN_VARIABLE } from "../model/coder-server.ts";
import type { LiveCluster } from "../model/live-cluster.ts";
import type { Report } from "../report/report.ts";
import type { Environment } from "../source/git.ts";
import type { Tree, TreePair } from "../source/tree.ts";
import { Checkout } from "./checkout.ts";
import { type Event, type Trigger, triggerOf } from "./event.ts";
import { distinctions } from "./inputs.ts";
import type { Runner } from "./runner.ts";

export interface Workflow {
  readonly event: Event;
  readonly repository: Repository;
  readonly serverUrl: string;
  readonly apiUrl: string;
  readonly runId: number;
  readonly workspace: string;
  readonly temporaryFolder: string;
  readonly env: Environment;
}

export interface Judgement {
  /** The tree to read the settings from, which the change cannot edit. */
  readonly trusted: Tree;
  readonly config: string | undefined;
  readonly cluster: LiveCluster | undefined;
  readonly census?: Census;
  /** For what the reader should know of how the change was judged. */
  remark(message: string): void;
}

/** Everything outside the Action's own logic. */
export interface Surroundings {
  readonly workflow: Workflow;
  readonly runner: Runner;
  readonly network: Network;
  judge(pair: TreePair, judgement: Judgement): Promise<Report>;
}

/** What every step of a run needs, and what it takes to report that the run failed. */
export interface Job extends Surroundings {
  readonly trigger: Trigger;
  readonly token: string;
  readonly coderToken: string;
  /** Unset without a token, and for an audit, which judges no commit and so posts nothing. */
  readonly client: Client | undefined;
  readonly repositoryUrl: string;
  readonly place: StatusPlace;
}

export function jobIn(surroundings: Surroundings): Job {
  const { workflow, runner, network } = surroundings;
  const { repository, serverUrl, apiUrl, runId } = workflow;
  const trigger = triggerOf(workflow.event);
  const token = runner.input("token");
  const client =
    token === "" || runner.input("mode") === "audit" ? undefined : new Client(apiUrl, repository, token, network);
  const repositoryUrl = `${serverUrl}/${repository.owner}/${repository.repo}`;
  const { runUrl, startedAt } =
    trigger.kind === "workflow run"
      ? trigger
      : {
          runUrl: `${repositoryUrl}/actions/runs/${runId}`,
          startedAt: Number(runner.state("started") || network.clock.now()),
        };
  const place = { commit: trigger.commit, context: contextOf(trigger, runner), runUrl, startedAt };
  return { ...surroundings, trigger, token, coderToken: takeCoderToken(surroundings), client, repositoryUrl, place };
}

/** The pull requests that this run comments on. */
export async function pullsOf({ trigger, client }: Job): Promise<number[]> {
  if (trigger.kind === "pull request") return [trigger.number];
  return trigger.kind === "workflow run" && trigger.branch && client ? pullsFrom(client, trigger.branch) : [];
}

/** For a question that the check can do without. Unset without a token, or if GitHub does not answer. */
export async function tryAsking<Answer>(
  { client, runner }: Job,
  what: string,
  ask: (client: Client) => Promise<Answer>,
): Promise<Answer | undefined> {
  try {
    return client && (await ask(client));
  } catch (error) {
    if (faultOf(error) === undefined) throw error;
    runner.log(`Could not read ${what}: ${describeFault(error)}`);
    return undefined;
  }
}

export function openCheckout({ workflow, token, runner }: Job, path: string): Checkout {
  const credentials = token === "" ? undefined : Buffer.from(`x-access-token:${token}`).toString("base64");
  if (credentials !== undefined) runner.mask(credentials);
  return new Checkout(resolve(workflow.workspace, path), workflow.env, { serverUrl: workflow.serverUrl, credentials });
}

/** A push sees only part of a pull request, so its status must not replace that one's on the same commit. */
function contextOf(trigger: Trigger, runner: Runner): string {
  const forPull = trigger.kind === "workflow run" ? trigger.branch !== undefined : "number" in trigger;
  const parts = [...distinctions(runner), ...(forPull ? [] : [trigger.kind])];
  return parts.length === 0 ? "template-guard" : `template-guard (${parts.join(", ")})`;
}

/** Takes the token out of the environment, which git and kubectl would inherit. */
function takeCoderToken({ runner, workflow }: Surroundings): string {
  const token = runner.input("coder-token") || (workflow.env[TOKEN_VARIABLE]?.trim() ?? "");
  for (const name of [TOKEN_VARIABLE, "INPUT_CODER-TOKEN"]) delete process.env[name];
  if (token !== "") runner.mask(token);
  return token;
}
