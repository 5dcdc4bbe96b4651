import { memoized } from "../../core/memo.ts";
import type { Gap } from "../../model/gap.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import type { Trust } from "../release.ts";
import { fetchChart } from "../remote/fetch.ts";
import { gapOf } from "../remote/trust.ts";
import { type Chart, type Dependency, dependenciesOf } from "./chart.ts";
import { chartsOf } from "./find-charts.ts";

/** Puts the remote dependencies into the chart, with an empty chart for each that is not `needed` or not to be had. */
export async function fetchDependencies(
  { files, remote }: Chart,
  { tree, allowed }: Trust,
  isNeeded: (dependency: Dependency) => boolean,
): Promise<{ dependency: Dependency; gap: Gap }[]> {
  const permission = { allowed, named: () => repositoriesIn(tree) };
  const results = await Promise.all(remote.map((each) => (isNeeded(each) ? fetchChart(each, permission) : undefined)));
  return remote.flatMap((dependency, index) => {
    const { parent, name, version, range } = dependency;
    const result = results[index];
    if (result?.tree) {
      files.set(`${parent}charts/${name}-${Buffer.from(version).toString("hex")}.tgz`, result.archive);
      return [];
    }
    files.set(`${parent}charts/${name}/Chart.yaml`, JSON.stringify({ apiVersion: "v2", name, version: "0.0.0" }));
    return result ? [{ dependency, gap: gapOf(result, range()) }] : [];
  });
}

const repositoriesIn = memoized((tree: Tree): readonly string[] =>
  chartsOf(tree)
    .flatMap((chart) => unlessUnreadable(() => dependenciesOf(tree, chart)) ?? [])
    .map(({ repository }) => repository),
);
