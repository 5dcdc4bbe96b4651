/** `npm run bench -- [--cli FILE] [PART...]`: measures the bundled CLI, whole process, and exits 1 if it misses a bar. */

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once as nextEvent } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { CODER_TOKEN } from "../coder-stand-in/serve.ts";
import { ensureTools } from "../real-tools/tools.ts";
import { changedSelectors, fleet, fluxReleases, renamedDisk, services } from "./repositories.ts";
import { terraformRuns } from "./terraform.ts";

interface Work {
  readonly repo: string;
  /** What the report must say, so that a quick failure cannot pass for speed. */
  readonly templates: number;
  readonly verdict: "passed" | "failed";
  /** A Coder server to ask, and the counts that the report must then have. */
  readonly coder?: { readonly url: string; readonly workspaces: object };
  readonly flags?: readonly string[];
  /** Head is the files on disk, as when `--head` is left out. */
  readonly isWorkTree?: boolean;
  /** Without the compiled code that an earlier run saved, as on a fresh runner. */
  readonly isFirstRun?: boolean;
}

interface Figure {
  readonly seconds: number;
  readonly megabytes: number;
}

const { values, positionals } = parseArgs({ options: { cli: { type: "string" } }, allowPositionals: true });
const cli = resolve(values.cli ?? fileURLToPath(new URL("../../dist/cli/index.js", import.meta.url)));
const scratch = mkdtempSync(join(tmpdir(), "template-guard-bench-"));
const at = (name: string): string => join(scratch, name);

function freshCopy(): string {
  rmSync(at("cli"), { recursive: true, force: true });
  cpSync(dirname(cli), at("cli"), { recursive: true, filter: (path) => basename(path) !== ".cache" });
  return join(at("cli"), basename(cli));
}

function once({ repo, templates, verdict, flags = [], coder, isWorkTree, isFirstRun }: Work): Figure {
  const program = isFirstRun ? freshCopy() : cli;
  const args = ["--require", at("peak.cjs"), program, "check", "--base", "HEAD~1", "--format", "json"];
  if (!isWorkTree) args.push("--head", "HEAD");
  if (coder) args.push("--coder-url", coder.url);
  const env = { PATH: process.env.PATH, CODER_SESSION_TOKEN: CODER_TOKEN };
  const start = performance.now();
  const run = spawnSync(process.execPath, [...args, ...flags], {
    cwd: repo,
    env,
    maxBuffer: 2 ** 29,
  });
  const seconds = (performance.now() - start) / 1000;
  const report = run.stdout.length > 0 ? JSON.parse(run.stdout.toString()) : undefined;
  if (
    report?.verdict !== verdict ||
    report.templates.length !== templates ||
    !isDeepStrictEqual(report.templates[0]?.workspaces, coder?.workspaces)
  )
    throw new Error(`Wrong result in ${repo}. ${run.stderr}`);
  return { seconds, megabytes: Number(readFileSync(at("peak"), "utf8")) / 1024 };
}

/** The median time and the peak memory of each. They take turns, so that a busy moment slows all alike. */
function measure<Name extends string>(
  rounds: number,
  works: Record<Name, Work>,
  beforeRound?: (round: number) => void,
): Record<Name, Figure> {
  const runs = Array.from({ length: rounds }, (_, round) => {
    beforeRound?.(round);
    return Object.values<Work>(works).map(once);
  });
  const figures = Object.keys(works).map((name, index) => {
    const own = runs.flatMap((round) => round[index] ?? []).sort((a, b) => a.seconds - b.seconds);
    const figure = {
      seconds: own[rounds >> 1]?.seconds ?? Number.NaN,
      megabytes: Math.max(...own.map((run) => run.megabytes)),
    };
    console.log(
      `  ${name.padEnd(40)} ${figure.seconds.toFixed(3).padStart(8)} s ${figure.megabytes.toFixed(0).padStart(5)} MB`,
    );
    return [name, figure];
  });
  return Object.fromEntries(figures);
}

function bar(what: string, value: number, side: "at least" | "at most", limit: number): void {
  const isMet = side === "at least" ? value >= limit : value <= limit;
  console.log(`${isMet ? "ok  " : "MISS"} ${what}: ${value.toFixed(2)} (${side} ${limit})\n`);
  if (!isMet) process.exitCode = 1;
}

const passing = (name: string, total: number, changed: number, more?: string): Work => ({
  repo: fleet(at(name), "right", total, changed, more),
  templates: changed,
  verdict: "passed",
});

const PARTS: Record<string, () => Promise<void> | void> = {
  async terraform() {
    const wrong: Work = { repo: fleet(at("wrong"), "wrong", 6, 6), templates: 6, verdict: "failed" };
    const right = passing("right", 6, 6);
    const works = {
      "six, done right": right,
      "the same, first run after installing": { ...right, isFirstRun: true },
      "six, done wrong, with verified fixes": wrong,
    };
    const runs = await terraformRuns(at("terraform"));
    let terraform = 0;
    const figures = measure(runs.length, works, (round) => {
      terraform += runs[round]?.() ?? Number.NaN;
    });
    console.log(`  ${"Terraform on both sides of the six".padEnd(40)} ${terraform.toFixed(3).padStart(8)} s`);
    bar("times faster than Terraform", terraform / figures["six, done right"].seconds, "at least", 80);
  },
  unchanged() {
    // Templates that read a file or name a relative path cannot be ruled out by their directory alone.
    const reading = 'locals {\n  own = fileexists("${path.module}/startup.sh")\n  up  = "../shared"\n}\n';
    for (const [kind, more] of Object.entries({ plain: "", reading })) {
      const [alone, among] = [passing(`alone-${kind}`, 6, 6, more), passing(`among-${kind}`, 1000, 6, more)];
      for (const isWorkTree of [false, true]) {
        const figures = measure(15, { alone: { ...alone, isWorkTree }, among: { ...among, isWorkTree } });
        const what = `times slower among 1,000 ${kind} templates${isWorkTree ? ", in the work tree" : ""}`;
        bar(what, figures.among.seconds / figures.alone.seconds, "at most", 2);
      }
    }
  },
  selectors() {
    const failing = (amount: number): Work => ({
      repo: changedSelectors(at(`selectors-${amount}`), amount),
      templates: 1,
      verdict: "failed",
    });
    const few = failing(800);
    const figures = measure(3, {
      "800 changed selectors": few,
      "the same, allowed": { ...few, verdict: "passed", flags: ["--allow", "selector-immutable"] },
      "8,000 changed selectors": failing(8000),
    });
    const { seconds } = figures["800 changed selectors"];
    bar("times slower with patches", seconds / figures["the same, allowed"].seconds, "at most", 3);
    bar("times slower for 8,000", figures["8,000 changed selectors"].seconds / seconds, "at most", 11);
  },
  async flux() {
    await ensureTools(["helm", "kustomize"]);
    const repo = fluxReleases(at("flux"), 100);
    const bareRuns = (): number => {
      const start = performance.now();
      const release = [
        ["kustomize", "build", "apps/app-0"],
        ["helm", "template", "charts/notes"],
      ];
      for (const [program = "", ...args] of [["kustomize", "build", "deploy"], ...release, ...release]) {
        execFileSync(program, args, { cwd: repo });
      }
      return (performance.now() - start) / 1000;
    };
    const [, , bare = Number.NaN] = Array.from({ length: 5 }, bareRuns).sort((a, b) => a - b);
    const figures = measure(5, { "one of 100 HelmReleases": { repo, templates: 1, verdict: "passed" } });
    console.log(`  ${"its five runs of Kustomize and Helm".padEnd(40)} ${bare.toFixed(3).padStart(8)} s`);
    bar("seconds beyond twice those runs", figures["one of 100 HelmReleases"].seconds - 2 * bare, "at most", 0.5);
  },
  changed() {
    const figures = measure(3, {
      "100 changed": passing("hundred", 100, 100),
      "1,000 changed": passing("thousand", 1000, 1000),
    });
    bar(
      "times slower for 1,000 changed",
      figures["1,000 changed"].seconds / figures["100 changed"].seconds,
      "at most",
      11,
    );
    bar("MB for 1,000 changed", figures["1,000 changed"].megabytes, "at most", 512);
  },
  async workspaces() {
    const script = fileURLToPath(new URL("workspaces.ts", import.meta.url));
    const server = spawn(process.execPath, [...process.execArgv, script], { stdio: ["ignore", "pipe", "inherit"] });
    try {
      const coder = JSON.parse(String(await nextEvent(server.stdout, "data")));
      const work: Work = { repo: renamedDisk(at("renamed")), templates: 1, verdict: "failed", coder };
      const { "5,000 workspaces on 20 versions": figure } = measure(3, { "5,000 workspaces on 20 versions": work });
      bar("seconds, with the requests to a stand-in", figure.seconds, "at most", 30);
      bar("MB for 5,000 workspaces", figure.megabytes, "at most", 512);
    } finally {
      server.kill();
    }
  },
  reach() {
    const work = (amount: number): Work => ({
      repo: services(at(`reach-${amount}`), amount),
      templates: 1,
      verdict: "failed",
    });
    const figures = measure(3, { "reach, 500 of each": work(500), "reach, 5,000 of each": work(5000) });
    bar(
      "times slower for 5,000",
      figures["reach, 5,000 of each"].seconds / figures["reach, 500 of each"].seconds,
      "at most",
      15,
    );
  },
};

try {
  const record = `require("node:fs").writeFileSync(${JSON.stringify(at("peak"))}, String(process.resourceUsage().maxRSS))`;
  writeFileSync(at("peak.cjs"), `process.on("exit", () => ${record});`);
  console.log(`Node ${process.version}, ${availableParallelism()} cores\n`);
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
    const part = PARTS[name];
    if (!part) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
    await part();
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
