import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { PROJECT } from "../../support/github-origin.ts";
import { temporaryFolder } from "../../support/repository.ts";

const BIN = join(PROJECT, ".tools/rigs/bin");
const PATH = [BIN, process.env.PATH].join(delimiter);
const HOST = "127.0.0.1:13000";
const NOBODY = 65_534;

export const SERVER = `http://${HOST}`;
export const USER = "tester";

const GITEA_SETTINGS = `
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = 13000
ROOT_URL = ${SERVER}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
`;

/** The only way to a rig's program, so that none can start where it could reach a network. */
function isolated(program: string): string {
  const routes = readFileSync("/proc/self/net/route", "utf8").trim().split("\n").slice(1);
  const up = execFileSync("ip", ["-brief", "link", "show", "up"], { encoding: "utf8" }).match(/^\S+/gm);
  if (routes.length > 0 || up?.join() !== "lo") throw new Error("Start the rigs with `npm run test:rigs`.");
  return join(BIN, program);
}

/** Starts Gitea for the current test, and returns its user's token. */
export async function startGitea(): Promise<string> {
  const program = isolated("gitea");
  const home = temporaryFolder({ "app.ini": GITEA_SETTINGS });
  // Gitea is not meant to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) for (const path of [home, join(home, "app.ini")]) chownSync(path, NOBODY, NOBODY);
  const options = { ...user, cwd: home, env: { PATH, HOME: home, USER } };
  const place = ["--work-path", home, "--config", join(home, "app.ini")];
  const gitea = (args: string): string => execFileSync(program, [...place, ...args.split(" ")], options).toString();
  gitea("migrate");
  gitea(`admin user create --username ${USER} --email test@example.com --random-password --must-change-password=false`);
  const token = gitea(`admin user generate-access-token --username ${USER} --scopes all --raw`)
    .trim()
    .split("\n")
    .at(-1);
  const server = spawn(program, [...place, "web"], { ...options, stdio: "ignore" });
  const exited = once(server, "exit");
  onTestFinished(async () => {
    server.kill();
    await exited;
  });
  await expect.poll(async () => (await fetch(`${SERVER}/api/healthz`)).ok, { timeout: 120_000 }).toBe(true);
  return token ?? "";
}

interface ActOptions {
  readonly workflow: string;
  readonly workspace: string;
  readonly payload: object;
  readonly token: string;
  /** Stands for `OWNER/template-guard@v1`. */
  readonly action: string;
}

/** Runs a workflow for a pull request, on this host with Node 24. */
export function act({
  workflow,
  workspace,
  payload,
  token,
  action,
}: ActOptions): Promise<{ ok: boolean; log: string }> {
  const home = temporaryFolder({ "event.json": JSON.stringify(payload) });
  const variables = { REPOSITORY: `${USER}/templates`, SERVER_URL: SERVER, API_URL: `${SERVER}/api/v1` };
  const args = [
    ...["pull_request", "--workflows", join(PROJECT, workflow), "--eventpath", join(home, "event.json")],
    ...["--platform", "ubuntu-latest=-self-hosted", "--container-daemon-socket", "-", "--concurrent-jobs", "1"],
    ...["--action-offline-mode", "--no-cache-server", "--local-repository", `OWNER/template-guard@v1=${action}`],
    ...["--artifact-server-addr", "127.0.0.1", "--cache-server-addr", "127.0.0.1", "--github-instance", HOST],
    ...["--secret", `GITHUB_TOKEN=${token}`],
    ...Object.entries(variables).flatMap(([name, value]) => ["--env", `GITHUB_${name}=${value}`]),
  ];
  // Otherwise act looks for a Docker socket. Nothing listens on this port, in a namespace of our own.
  const env = { PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: "1", DOCKER_HOST: "tcp://127.0.0.1:9" };
  return new Promise((done) => {
    execFile(isolated("act"), args, { cwd: workspace, env }, (error, out, err) =>
      done({ ok: error === null, log: out + err }),
    ).stdin?.end();
  });
}

export function nodeVersion(): string {
  return execFileSync("node", ["--version"], { env: { PATH }, encoding: "utf8" });
}
