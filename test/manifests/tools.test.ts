import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { SetupError } from "../../src/core/errors.ts";
import { LIMITS } from "../../src/core/limits.ts";
import { runTool } from "../../src/tools/programs/run-program.ts";
import { mayFetch } from "../../src/tools/remote/trust.ts";
import { temporaryFolder } from "../support/repository.ts";
import { claim, planEdits } from "./harness.ts";

const node = (script, options) =>
  runTool({ program: process.execPath, args: ["-e", script], files: new Map(), ...options });
const CHART = { "-a/Chart.yaml": "apiVersion: v2\nname: a\nversion: 1.0.0\n" };

afterEach(() => vi.unstubAllEnvs());

describe("a tool", () => {
  it("gets no token", async () => {
    for (const name of ["GITHUB_TOKEN", "INPUT_TOKEN", "HELM_PLUGINS", "KUBECONFIG"]) vi.stubEnv(name, "hunter2");
    for (const fetches of [false, true]) {
      const { output } = await node("console.log(process.env)", { fetches });
      expect([output.includes("PATH"), output.includes("hunter2")]).toEqual([true, false]);
    }
  });

  it.each([
    ["toolSeconds", 0.2, "setInterval(() => {}, 9)", "0.2 seconds"],
    ["toolOutputBytes", 2 ** 20, "setInterval(() => console.log('a'.repeat(1e5)), 1)", "1 MiB of output"],
    ...(existsSync("/proc/self")
      ? [
          ["toolMemoryBytes", 2 ** 26, "a = Buffer.alloc(1e8, 1); setInterval(() => {}, 9)", "64 MiB of memory"],
          ["toolProcessorSeconds", 0.2, "for (;;);", "0.2 seconds of processor time"],
        ]
      : []),
  ])("is stopped at %s, and its folder removed", async (limit, value, script, words) => {
    const [usual, temporary] = [LIMITS[limit], temporaryFolder()];
    vi.stubEnv("TMPDIR", temporary);
    LIMITS[limit] = value;
    await expect(node(script).finally(() => Object.assign(LIMITS, { [limit]: usual }))).rejects.toThrow(words);
    expect(readdirSync(temporary)).toEqual([]);
  });

  it("is not charged processor time for waiting", async () => {
    const usual = LIMITS.toolProcessorSeconds;
    Object.assign(LIMITS, { toolProcessorSeconds: 0.2 });
    const run = runTool({ program: "sleep", args: ["0.5"], files: new Map() });
    expect(await run.finally(() => Object.assign(LIMITS, { toolProcessorSeconds: usual }))).toEqual({ output: "" });
  });

  it("names a TMPDIR that is missing", async () => {
    vi.stubEnv("TMPDIR", join(temporaryFolder(), "gone"));
    await expect(node("")).rejects.toThrow(SetupError);
    await expect(node("")).rejects.toThrow("gone` (ENOENT). Set `TMPDIR`");
  });

  it("runs beside as many others as there are cores", async () => {
    const temporary = temporaryFolder();
    vi.stubEnv("TMPDIR", temporary);
    const runs = Array.from({ length: availableParallelism() + 2 }, () => node(""));
    expect(readdirSync(temporary)).toHaveLength(availableParallelism());
    await Promise.all(runs);
  });

  it("ends with the process on a signal, and leaves no folder", async () => {
    const [temporary, marks] = [temporaryFolder(), temporaryFolder()];
    const tool = `require("fs").writeFileSync(${JSON.stringify(join(marks, "pid"))}, String(process.pid)); setInterval(() => {}, 9)`;
    const script = `import { runTool } from "./src/tools/programs/run-program.ts";
      await runTool({ program: process.execPath, args: ["-e", ${JSON.stringify(tool)}], files: new Map([["a", "a"]]) });`;
    const child = spawn(process.execPath, ["--import=tsx", "--input-type=module", "-e", script], {
      cwd: join(import.meta.dirname, "../.."),
      env: { ...process.env, TMPDIR: temporary, TSX_DISABLE_CACHE: "1" },
    });
    await vi.waitFor(() => expect(readFileSync(join(marks, "pid"), "utf8")).not.toBe(""), 30_000);
    child.kill("SIGTERM");
    expect(await once(child, "exit")).toEqual([null, "SIGTERM"]);
    expect(readdirSync(temporary).filter((name) => name.startsWith("template-guard"))).toEqual([]);
  });

  it("is needed only by a template that changed", async () => {
    vi.stubEnv("PATH", temporaryFolder());
    const base = { ...CHART, "o/kustomization.yaml": "resources: []\n" };
    expect(await planEdits(base, { "-a/README.md": "a", "b/a.yaml": claim() })).toHaveLength(1);
    await expect(planEdits(base, { "-a/values.yaml": "" })).rejects.toThrow("Install Helm");
    await expect(planEdits(base, { "o/kustomization.yaml": "" })).rejects.toThrow("needs `kustomize` or `kubectl`");
  });

  it("is never given a path from the repository that could be an option", async () => {
    const script = '#!/bin/sh\necho "$@" >&2\nexit 1\n';
    const folder = temporaryFolder({ helm: script, kubectl: script });
    for (const name of ["helm", "kubectl"]) chmodSync(join(folder, name), 0o755);
    vi.stubEnv("PATH", folder);
    const [chart, overlay] = await planEdits({}, { ...CHART, "-o/kustomization.yaml": "" });
    expect(chart.update.problems[0].message).toContain(" -- release ./chart`");
    expect(overlay.update.problems[0].message).toContain("`kustomize ");
  });
});

describe("a remote source", () => {
  const named = [
    "github.com/a/b/deploy?ref=v1",
    "https://raw.githubusercontent.com/a/b/v1/a.yaml",
    "https://charts.example.com/",
  ];

  it.each([
    ["https://github.com/a/b.git//other?ref=v2", true],
    ["git@github.com:a/b.git/deploy", true],
    ["https://raw.githubusercontent.com/a/b/v2/b.yaml", true],
    ["https://charts.example.com", true],
    ["oci://registry.example.com/team/charts", true],
    ["github.com/a/c", false],
    ["github.com/a/b/../c", false],
    ["github.com/a/b/%2e%2e/c", false],
    ["github.com/a/b?ref=--upload-pack=a", false],
    ["https://charts.example.com/other", false],
    ["https://charts.example.com@example.org", false],
    ["oci://registry.example.com/team-b", false],
    ["file:///registry.example.com/team", false],
  ])("%s may be fetched: %s", (address, expected) => {
    expect(mayFetch(address, ["oci://registry.example.com/team"], () => named)).toBe(expected);
  });
});
