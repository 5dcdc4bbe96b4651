/** Runs the real Terraform and kubernetes provider in a scratch folder. */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import type { Json } from "../../src/core/json.ts";

export const PROVIDER = "registry.terraform.io/hashicorp/kubernetes";
const CACHE = join(tmpdir(), "template-guard-provider-probes");

/** File names and their text. */
export type Files = Readonly<Record<string, string>>;

export interface Diagnostic {
  readonly severity: "error" | "warning";
  readonly summary: string;
  readonly detail: string;
  readonly range?: { readonly filename: string; readonly start: { readonly line: number } };
}

export interface Change {
  readonly before: Json;
  readonly after: Json;
  readonly after_unknown: Json;
  readonly replace_paths?: readonly (readonly (string | number)[])[];
}

export interface Terraform {
  readonly versions: { readonly terraform: string; readonly provider: string };
  /** What a command that needs no resources prints. */
  ask<Answer>(...command: string[]): Answer;
  errors(files: Files): Diagnostic[];
  /** The planned change of each address. */
  plan(files: Files): (address: string) => Change;
}

export function realTerraform(pluginDir: string, kubeconfig: string): Terraform {
  const provider = { "provider.tf.json": JSON.stringify({ provider: { kubernetes: { config_path: kubeconfig } } }) };
  const output = (files: Files, commands: string[][]): string =>
    runAll({ ...provider, ...files }, [["init", `-plugin-dir=${pluginDir}`], ...commands]);
  const version = output({}, [["version", "-json"]]);
  const lastOutput = <Answer>(files: Files, ...commands: string[][]): Answer =>
    JSON.parse(cached([version, files, commands], () => output(files, commands)));
  const { terraform_version, provider_selections } = JSON.parse(version);
  return {
    versions: { terraform: terraform_version, provider: provider_selections[PROVIDER] },
    ask: (...command) => lastOutput({}, [...command, "-json"]),
    errors: (files) =>
      lastOutput<{ diagnostics: Diagnostic[] }>(files, ["validate", "-json"]).diagnostics.filter(
        ({ severity }) => severity === "error",
      ),
    plan(files) {
      const plan = lastOutput<{ resource_changes: { address: string; change: Change }[] }>(
        files,
        ["plan", "-refresh=false", "-out=saved.plan", "-json"],
        ["show", "-json", "saved.plan"],
      );
      return (wanted) => {
        const found = plan.resource_changes.find(({ address }) => address === wanted);
        if (found === undefined) throw new Error(`The plan lacks ${wanted}.`);
        return found.change;
      };
    },
  };
}

/** The same question to the same versions has the same answer, and the plans take minutes. */
function cached(question: Json, ask: () => string): string {
  const file = join(CACHE, createHash("sha256").update(JSON.stringify(question)).digest("hex"));
  if (existsSync(file)) return readFileSync(file, "utf8");
  const answer = ask();
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(file, answer);
  return answer;
}

function runAll(files: Files, commands: readonly string[][]): string {
  const folder = mkdtempSync(join(tmpdir(), "provider-table-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    return commands.map((command) => run(folder, command)).at(-1) ?? "";
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function run(folder: string, command: readonly string[]): string {
  const { status, stdout, stderr } = spawnSync("terraform", command, {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
    // Nothing else is passed on, so the user's own KUBE_* and TF_* settings play no part.
    env: { PATH: process.env.PATH, CHECKPOINT_DISABLE: "1", TF_CLI_CONFIG_FILE: devNull, TF_INPUT: "0" },
  });
  // Validation is run for its errors.
  if (status === 0 || (status === 1 && command[0] === "validate")) return stdout;
  const errors = stdout.split("\n").filter((line) => line.includes('"@level":"error"'));
  throw new Error(`terraform ${command.join(" ")} failed.\n${errors.join("\n")}\n${stderr}`);
}
