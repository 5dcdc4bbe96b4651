/**
 * Runs the changes of test/helm with Helm 3, Helm 4 and Terraform's helm provider, and observes what follows.
 * Each run has a namespace of its own. Claims are bound before the change, as those of a running release are.
 */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Json, type JsonObject, stringAt } from "../../src/core/json.ts";
import { kindOf, nameOf } from "../../src/kube/manifest.ts";
import { CHART, type Files, filledIn, HELM_CASES, type HelmCase } from "../../test/helm/cases.ts";
import { NOTES_CHART, RELEASE_CASES, type ReleaseCase } from "../../test/helm/release-cases.ts";
import { askCluster, type ClusterAccess } from "../real-tools/cluster.ts";
import { ensureHelm3 } from "../real-tools/tools.ts";

export interface Observed {
  /** The words of the tool's error that name the cause. Unset if it succeeded. */
  readonly error?: string;
  /** The kinds of the claims and CRDs that were deleted, whether or not they were made again. */
  readonly lost: readonly string[];
  /** For Terraform, the values that the release has afterwards. */
  readonly values?: Json;
}

export interface Recording {
  readonly helm: Readonly<Record<string, Readonly<Record<"3" | "4", Observed>>>>;
  readonly terraform: Readonly<Record<string, Observed>>;
}

const RECORDING = new URL("../../test/cases/helm/observed.json", import.meta.url);
const CAUSES =
  /invalid ownership metadata|no matches for kind|already exists|is immutable|duplicate entries|name may not be empty|no \w+ with the name/;

export function recordedUpgrades(): Recording {
  return JSON.parse(readFileSync(RECORDING, "utf8"));
}

/** With `check` nothing is written, and the result says whether the recording still holds. */
export async function recordHelm(cluster: ClusterAccess, check: boolean): Promise<boolean> {
  const { helm3, pluginDir } = ensureHelm3();
  const helm: Record<string, Record<"3" | "4", Observed>> = {};
  for (const [name, change] of Object.entries(HELM_CASES)) {
    helm[name] = {
      3: await inTrial(cluster, `${name}-3`, (trial) => upgrade(trial, change, helm3, ["--force"])),
      4: await inTrial(cluster, `${name}-4`, (trial) =>
        upgrade(trial, change, "helm", ["--force-replace", "--server-side=false"]),
      ),
    };
  }
  const terraform: Record<string, Observed> = {};
  for (const [name, change] of Object.entries(RELEASE_CASES))
    terraform[name] = await inTrial(cluster, name, (trial) => apply(trial, change, pluginDir));
  const text = `${JSON.stringify({ helm, terraform }, null, 2)}\n`;
  if (!check) writeFileSync(RECORDING, text);
  const isSame = isDeepStrictEqual(JSON.parse(text), recordedUpgrades());
  console.log(`${check ? (isSame ? "same    " : "DIFFERS ") : "recorded"} helm`);
  return isSame;
}

async function upgrade(trial: Trial, change: HelmCase, helm: string, force: readonly string[]): Promise<Observed> {
  const args = ["upgrade", "--install", "shop", ".", `--namespace=${trial.namespace}`, "--timeout=60s"];
  if (change.applied) {
    trial.write({ "applied.yaml": change.applied });
    trial.prepare("kubectl", ["apply", `--namespace=${trial.namespace}`, "--filename=applied.yaml"]);
  }
  if (change.base) {
    trial.write({ ...CHART, ...change.base });
    trial.prepare(helm, args);
  }
  trial.write({ ...CHART, ...change.head });
  return trial.observe(helm, [...args, ...(change.force ? force : [])]);
}

async function apply(trial: Trial, { base, head }: ReleaseCase, pluginDir: string): Promise<Observed> {
  const args = ["apply", "-auto-approve", "-no-color"];
  trial.write({ ...NOTES_CHART, ...base });
  trial.prepare("terraform", ["init", `-plugin-dir=${pluginDir}`]);
  trial.prepare("terraform", args);
  trial.write({ ...NOTES_CHART, ...head });
  const observed = await trial.observe("terraform", args);
  const given = stringAt((await trial.list(`${trial.api}/configmaps`))[0], ["data", "all"]);
  return { ...observed, values: given && JSON.parse(given) };
}

async function inTrial(
  cluster: ClusterAccess,
  namespace: string,
  run: (trial: Trial) => Promise<Observed>,
): Promise<Observed> {
  await askCluster(cluster, "POST", "/api/v1/namespaces", { metadata: { name: namespace } });
  const folder = mkdtempSync(join(tmpdir(), "template-guard-helm-"));
  try {
    return await run(new Trial(cluster, namespace, folder));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** One run of one case. */
class Trial {
  readonly namespace: string;
  readonly api: string;
  readonly #cluster: ClusterAccess;
  readonly #home: string;
  readonly #folder: string;
  #written: readonly string[] = [];

  constructor(cluster: ClusterAccess, namespace: string, home: string) {
    this.namespace = namespace;
    this.api = `/api/v1/namespaces/${namespace}`;
    this.#cluster = cluster;
    this.#home = home;
    this.#folder = join(home, "work");
  }

  /** Replaces the files that were written before. */
  write(files: Files): void {
    for (const path of this.#written) rmSync(join(this.#folder, path));
    this.#written = Object.keys(files);
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.#folder, path)), { recursive: true });
      writeFileSync(join(this.#folder, path), filledIn(text, this.namespace));
    }
  }

  prepare(program: string, args: readonly string[]): void {
    const error = this.#run(program, args);
    if (error !== undefined) throw new Error(`${program} fails on the base of ${this.namespace}: ${error}`);
  }

  async observe(program: string, args: readonly string[]): Promise<Observed> {
    const before = await this.#precious();
    for (const claim of before.filter((each) => kindOf(each) === "PersistentVolumeClaim")) {
      const path = `${this.api}/persistentvolumeclaims/${nameOf(claim)}`;
      await askCluster(this.#cluster, "PATCH", path, { spec: { volumeName: this.namespace } });
    }
    const error = this.#run(program, args)?.replace(/\s+/g, " ");
    const uidOf = (object: JsonObject): string | undefined => stringAt(object, ["metadata", "uid"]);
    const staying = (await this.#precious()).filter((each) => !stringAt(each, ["metadata", "deletionTimestamp"]));
    return {
      error: error && (CAUSES.exec(error)?.[0] ?? error),
      lost: before.filter((old) => !staying.some((each) => uidOf(each) === uidOf(old))).map(kindOf),
    };
  }

  async list(path: string): Promise<JsonObject[]> {
    const { kind, items } = JSON.parse((await askCluster(this.#cluster, "GET", path)).body);
    return items.map((item: JsonObject) => ({ ...item, kind: kind.replace(/List$/, "") }));
  }

  async #precious(): Promise<JsonObject[]> {
    const own = `fieldSelector=metadata.name=ledgers.${filledIn("GROUP", this.namespace)}`;
    return [
      ...(await this.list(`${this.api}/persistentvolumeclaims`)),
      ...(await this.list(`/apis/apiextensions.k8s.io/v1/customresourcedefinitions?${own}`)),
    ];
  }

  /** The user's own settings are left behind, so only the throwaway server is ever reached. */
  #run(program: string, args: readonly string[]): string | undefined {
    const { kubeconfig } = this.#cluster;
    const own = { KUBECONFIG: kubeconfig, KUBE_CONFIG_PATH: kubeconfig, CHECKPOINT_DISABLE: "1" };
    const env = { PATH: process.env.PATH, HOME: this.#home, ...own };
    const { status, stderr, error } = spawnSync(program, args, { cwd: this.#folder, env, encoding: "utf8" });
    if (error) throw error;
    return status === 0 ? undefined : stderr;
  }
}
