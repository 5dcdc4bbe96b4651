/** The Action as the runner starts it: bundled, and as a process. */
import { type ChildProcess, execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { parse } from "yaml";
import type { Event } from "../../src/action/event.ts";
import { type StandIn, TOKEN } from "./github.ts";
import { GIT_ENV, PROJECT } from "./github-origin.ts";
import { temporaryFolder } from "./repository.ts";

interface Options {
  /** What an earlier step saved, which makes this the post step. */
  readonly state?: Record<string, string>;
  onStart?(child: ChildProcess): void;
}

export const metadata = parse(readFileSync(join(PROJECT, "action.yml"), "utf8"));
let installed: string;

/** Bundles the Action for the tests of the calling file. */
export function useBundledAction() {
  beforeAll(() => {
    installed = mkdtempSync(join(tmpdir(), "template-guard-"));
    execFileSync(
      process.execPath,
      ["--import", "tsx", "scripts/bundle.ts", join(installed, "dist"), "--only", "action"],
      { cwd: PROJECT },
    );
  }, 300_000);

  afterAll(() => rmSync(installed, { recursive: true }));
  return { runBundled, installed: () => installed };
}

async function runBundled(
  github: StandIn,
  event: Event,
  workspace: string,
  given: Record<string, string> = {},
  { state = {}, onStart = () => {} }: Options = {},
) {
  const temp = temporaryFolder({ event: JSON.stringify(event.payload), output: "", summary: "", state: "" });
  const inputs = Object.entries<{ default: string }>(metadata.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    given[name] ?? input.default.replace("${{ github.token }}", TOKEN),
  ]);
  const env = {
    ...GIT_ENV,
    ...Object.fromEntries(inputs),
    ...Object.fromEntries(Object.entries(state).map(([name, value]) => [`STATE_${name}`, value])),
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(temp, "event"),
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_REPOSITORY: "acme/templates",
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_RUN_ID: "1",
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: join(temp, "output"),
    GITHUB_STATE: join(temp, "state"),
    GITHUB_STEP_SUMMARY: join(temp, "summary"),
    RUNNER_TEMP: temp,
  };
  const { exitCode, log } = await new Promise<{ exitCode: unknown; log: string }>((done) =>
    onStart(
      execFile(process.execPath, [join(installed, metadata.runs.main)], { cwd: workspace, env }, (error, out, err) =>
        done({ exitCode: error ? error.code : 0, log: out + err }),
      ),
    ),
  );
  const read = (name: string): string => readFileSync(join(temp, name), "utf8");
  const entriesIn = (file: string) =>
    Object.fromEntries([...read(file).matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map(([, name, , value]) => [name, value]));
  return { exitCode, log, summary: read("summary"), outputs: entriesIn("output"), state: entriesIn("state") };
}
