/** The options that several commands share, and what they come to. */
import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { SetupError } from "../core/errors.ts";
import { canBeAllowed, RULE_IDS, type RuleId } from "../core/rule-ids.ts";
import { code } from "../core/wording.ts";
import type { LiveCluster } from "../model/live-cluster.ts";
import { FAIL_ON, type FailOn } from "../report/gate.ts";
import { pathFrom } from "../source/open.ts";
import type { Flag, Invocation, Terminal } from "./command.ts";

export type Format = (typeof FORMATS)[number];

const FORMATS = ["text", "json", "markdown", "sarif"] as const;

export const FORMAT_FLAG: Flag = { name: "format", value: FORMATS, help: "How to print the report. Default: text." };

export const FAIL_ON_FLAG: Flag = {
  name: "fail-on",
  value: FAIL_ON,
  help: "The mildest result that fails the gate. Default: error.",
};

export const ALLOW_FLAG: Flag = {
  name: "allow",
  value: "RULE",
  choices: RULE_IDS.filter(canBeAllowed),
  help: "Accept this rule's findings, which stay visible. May be repeated.",
};

export const REPO_FLAG: Flag = {
  name: "repo",
  value: "DIR",
  help: "The repository; each TEMPLATE_DIR is relative to it. Default: here.",
};

export function chosenFormat({ flags }: Invocation): Format {
  return FORMATS.find((format) => format === flags.get(FORMAT_FLAG.name)) ?? "text";
}

export function chosenFailOn({ flags }: Invocation): FailOn {
  return FAIL_ON.find((level) => level === flags.get(FAIL_ON_FLAG.name)) ?? "error";
}

export function allowedRules({ all }: Invocation): RuleId[] {
  return RULE_IDS.filter((rule) => all(ALLOW_FLAG.name).includes(rule));
}

export function chosenRepo({ flags }: Invocation, { cwd }: Terminal): string {
  return resolve(cwd, flags.get(REPO_FLAG.name) ?? ".");
}

export async function clusterAt(path: string | undefined, { cwd, env }: Terminal): Promise<LiveCluster> {
  const { openCluster } = await import("../cluster/cluster.ts");
  return openCluster({ kubeconfig: path && resolve(cwd, path), env });
}

/** The directory need not be on disk: it may exist only in one of the commits. */
export function treePath(root: string, repo: string, directory: string): string {
  const location =
    isAbsolute(directory) && existsSync(directory) ? realpathSync(directory) : resolve(realpathSync(repo), directory);
  const path = pathFrom(root, location);
  if (path === undefined) throw new SetupError(`The directory ${code(directory)} is outside the repository.`);
  return path;
}

export function printJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
