/**
 * `npm run sweep -- REPOSITORY [--charts] [--last N]` checks each first-parent commit that touches Terraform, or with
 * `--charts` the `charts` directory, against its parent. It prints a line for each template that does not pass, then
 * the counts. Charts with remote dependencies are left out, so that it needs no network.
 */
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { DEFAULT_SETTINGS } from "../src/config/settings.ts";
import { SetupError } from "../src/core/errors.ts";
import { check } from "../src/flows/check.ts";
import { openCommits } from "../src/source/open.ts";
import { unlessUnreadable } from "../src/source/store-tree.ts";
import type { Tree } from "../src/source/tree.ts";
import { dependenciesOf } from "../src/tools/helm/chart.ts";
import { chartsOf } from "../src/tools/helm/find-charts.ts";

const options = { charts: { type: "boolean" }, last: { type: "string", default: "-1" } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [repo] = positionals;
if (repo === undefined) throw new Error("Name a git repository.");

function chartsThatFetch(tree: Tree): string[] {
  return chartsOf(tree).filter((chart) =>
    unlessUnreadable(() => dependenciesOf(tree, chart))?.some(({ repository }) => /^(https?|oci):/.test(repository)),
  );
}

const [wanted, paths] = values.charts ? ["helm", ["charts"]] : ["terraform", ["*.tf", "*.tf.json", "*.tfvars"]];
const log = ["-C", repo, "log", "--first-parent", `--max-count=${values.last}`, "--format=%H %P", "--", ...paths];
const counts = { passed: 0, inconclusive: 0, failed: 0, commitsNotChecked: 0 };

async function sweepCommit(repo: string, base: string, head: string): Promise<void> {
  const pair = openCommits({ repo, base, head });
  const exclude = values.charts ? [pair.base, pair.head].flatMap(chartsThatFetch) : [];
  const { templates } = await check(pair, { settings: { ...DEFAULT_SETTINGS, exclude } });
  for (const { path, verdict, findings } of templates.filter(({ renderer }) => renderer === wanted)) {
    counts[verdict]++;
    const cause = findings.find(
      ({ status, severity, rule }) => status === "new" && (severity === "error" || rule === "undecidable"),
    );
    if (verdict !== "passed") console.log(`${verdict} ${head.slice(0, 10)} ${path} [${cause?.rule}] ${cause?.message}`);
  }
}

for (const line of execFileSync("git", log, { encoding: "utf8" }).trim().split("\n")) {
  const [head = "", base] = line.split(" ");
  if (!base) continue;
  try {
    await sweepCommit(repo, base, head);
  } catch (error) {
    // A copy of a repository may lack its largest files.
    if (!(error instanceof SetupError)) throw error;
    counts.commitsNotChecked++;
    console.log(`not checked ${head.slice(0, 10)} ${error.message}`);
  }
}
console.log(counts);
