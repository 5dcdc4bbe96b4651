import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LimitError } from "../../core/errors.ts";
import { memoized } from "../../core/memo.ts";
import type { Problem } from "../../model/resource.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import type { Trust } from "../release.ts";
import { mayFetch, notAllowed, notFetched } from "../remote/trust.ts";
import { type Chart, type Dependency, dependenciesOf } from "./chart.ts";
import { chartsOf } from "./find-charts.ts";
import { runHelm } from "./run-helm.ts";

/** An archive, or why there is none. Shared, so that base and head get the same version for a range. */
const pulls = new Map<string, Promise<Buffer | string>>();

/** Puts the remote dependencies into the chart, with an empty chart for each that is not `needed` or not to be had. */
export async function fetchDependencies(
  { files, remote }: Chart,
  trust: Trust,
  isNeeded: (dependency: Dependency) => boolean,
): Promise<Problem[]> {
  const results = await Promise.all(remote.map((each) => (isNeeded(each) ? fetchOne(each, trust) : undefined)));
  return remote.flatMap(({ parent, name, version }, index) => {
    const result = results[index];
    if (result instanceof Uint8Array) {
      files.set(`${parent}charts/${name}-${Buffer.from(version).toString("hex")}.tgz`, result);
      return [];
    }
    files.set(`${parent}charts/${name}/Chart.yaml`, JSON.stringify({ apiVersion: "v2", name, version: "0.0.0" }));
    return result ?? [];
  });
}

async function fetchOne(dependency: Dependency, { tree, allowed }: Trust): Promise<Buffer | Problem> {
  const { name, version, repository } = dependency;
  const address = `${repository.replace(/\/$/, "")}/${name} ${version}`.trim();
  if (!/^(https?|oci):\/\//.test(repository)) {
    return notFetched(address, "a repository must be given by its address, not by an alias", dependency.range());
  }
  if (!mayFetch(repository, allowed, () => repositoriesIn(tree))) return notAllowed(address, dependency.range());
  const pending = pulls.get(address) ?? pull(dependency);
  pulls.set(address, pending);
  const result = await pending;
  return typeof result === "string" ? notFetched(address, result, dependency.range()) : result;
}

async function pull({ name, version, repository }: Dependency): Promise<Buffer | string> {
  const source = repository.startsWith("oci:")
    ? ["--", `${repository.replace(/\/$/, "")}/${name}`]
    : [`--repo=${repository}`, "--", name];
  let archive: Buffer | undefined;
  const collect = (folder: string): void => {
    const file = readdirSync(folder).find((each) => each.endsWith(".tgz"));
    archive = file === undefined ? undefined : readFileSync(join(folder, file));
  };
  try {
    const args = ["pull", `--version=${version}`, ...source];
    const { complaint } = await runHelm({ args, files: new Map(), fetches: true, collect });
    return archive ?? complaint ?? "no archive arrived";
  } catch (error) {
    if (error instanceof LimitError) return error.message;
    throw error;
  }
}

const repositoriesIn = memoized((tree: Tree): readonly string[] =>
  chartsOf(tree)
    .flatMap((chart) => unlessUnreadable(() => dependenciesOf(tree, chart)) ?? [])
    .map(({ repository }) => repository),
);
