/** Holds fixes against real Terraform: its formatter, and a real apply of the fixed head over base. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, inject, it } from "vitest";
import { ensureTools } from "../../scripts/real-tools/tools.ts";
import { harmfulChanges } from "../fix/generated.ts";
import { findingsOf, fixed, patched, type Texts } from "../fix/harness.ts";
import { CHANGES, STANDING } from "../fix/situations.ts";
import { MAIN } from "../fix/workspace.ts";
import { temporaryFolder, writeFiles } from "../support/repository.ts";

const SITUATIONS = { ...CHANGES, ...STANDING };
const RECORDER = fileURLToPath(new URL("../../scripts/recorders/terraform.py", import.meta.url));

/** One for each kind of edit. `FIX_APPLY` is a pattern for the names of others to apply instead. */
const APPLIED = new RegExp(
  process.env.FIX_APPLY ??
    "^(entries added to a shared local|a claim under a new address and name|a claim that goes with every stop)$",
);

function under(folder: string, files: Texts): Texts {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
}

function format(cwd: string, ...flags: string[]): string {
  const env = { PATH: process.env.PATH, HOME: cwd, CHECKPOINT_DISABLE: "1" };
  const { stdout, stderr } = spawnSync("terraform", ["fmt", "-recursive", "-no-color", ...flags], {
    cwd,
    env,
    encoding: "utf8",
  });
  return stdout + stderr;
}

it("leaves every situation as `terraform fmt` would", async () => {
  const folder = temporaryFolder();
  for (const [name, { base, head }] of Object.entries(SITUATIONS)) {
    writeFiles(folder, under(`${name}/patch`, patched(head, await findingsOf(base, head))));
    writeFiles(folder, under(`${name}/fix`, await fixed(base, head)));
  }
  expect(format(folder, "-check", "-diff")).toBe("");
});

it("keeps generated changes formatted", async () => {
  const changes = fc.sample(harmfulChanges, {
    seed: Number(process.env.FIX_SEED ?? 1),
    numRuns: Number(process.env.FIX_RUNS ?? 60),
  });
  const folder = temporaryFolder();
  for (const [index, { base, head }] of changes.entries()) {
    writeFiles(folder, { [`${index}/base.tf`]: base, [`${index}/head.tf`]: head });
  }
  // The generated files are untidy, which also shows that the check below can fail.
  expect(format(folder, "-check")).toContain("head.tf");
  format(folder);
  for (const index of changes.keys()) {
    const side = (name: string) => ({ [MAIN]: readFileSync(join(folder, `${index}/${name}.tf`), "utf8") });
    const result = await fixed(side("base"), side("head"));
    expect(await findingsOf(side("base"), result)).toEqual([]);
    writeFiles(folder, under(`${index}/fixed`, result));
  }
  expect(format(folder, "-check", "-diff")).toBe("");
});

it.each(Object.entries(SITUATIONS).filter(([name]) => APPLIED.test(name)))(
  "applies %s, once fixed, and replaces nothing",
  async (_, { base, head }) => {
    await ensureTools(["python3"]);
    const cases = temporaryFolder({
      ...under("case/base", base),
      ...under("case/head", await fixed(base, head)),
      "case/summary.txt": "A fixed change.",
    });
    const env = { PATH: process.env.PATH, HOME: cases, KUBECONFIG: inject("cluster").kubeconfig };
    const { stdout, stderr } = spawnSync("python3", [RECORDER, "--plugin-dir", inject("pluginDir"), "--cases", cases], {
      env,
      encoding: "utf8",
    });
    expect(stdout + stderr).toMatch(/^wrote/);
    const answer = JSON.parse(readFileSync(join(cases, "case/expected.json"), "utf8"));
    expect(answer.changes.filter(({ action }: { action: string }) => action !== "update")).toEqual([]);
    expect(answer.laterPlans).toBeUndefined();
  },
);
