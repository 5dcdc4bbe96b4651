/**
 * `npm run sweep -- REPOSITORY` checks each first-parent commit that touches Terraform against its parent, with no
 * settings. It prints a line for each template that does not pass, then the counts.
 */
import { execFileSync } from "node:child_process";
import { DEFAULT_SETTINGS } from "../src/config/settings.ts";
import { check } from "../src/flows/check.ts";
import { openCommits } from "../src/source/open.ts";

const [repo] = process.argv.slice(2);
if (repo === undefined) throw new Error("Name a git repository.");

const log = ["-C", repo, "log", "--first-parent", "--format=%H %P", "--", "*.tf", "*.tf.json", "*.tfvars"];
const counts = { passed: 0, inconclusive: 0, failed: 0 };
for (const line of execFileSync("git", log, { encoding: "utf8" }).trim().split("\n")) {
  const [head = "", base] = line.split(" ");
  if (!base) continue;
  const { templates } = await check(openCommits({ repo, base, head }), { settings: DEFAULT_SETTINGS });
  for (const { path, verdict, findings } of templates.filter(({ renderer }) => renderer === "terraform")) {
    counts[verdict]++;
    const cause = findings.find(
      ({ status, severity, rule }) => status === "new" && (severity === "error" || rule === "undecidable"),
    );
    if (verdict !== "passed") console.log(`${verdict} ${head.slice(0, 10)} ${path} [${cause?.rule}] ${cause?.message}`);
  }
}
console.log(counts);
