import { expect, onTestFinished } from "vitest";
import { SERVER_SECRET } from "../../scripts/coder-stand-in/routes.ts";
import { CODER_TOKEN, CoderStandIn } from "../../scripts/coder-stand-in/serve.ts";
import type { Event } from "../../src/action/event.ts";
import { cli } from "./cli.ts";
import { exampleFiles } from "./github-origin.ts";
import { temporaryFolder } from "./repository.ts";

export { CODER_TOKEN };
export const SECRETS = new RegExp(`${CODER_TOKEN}|${SERVER_SECRET}`);

/** The test fails if the code under test sends the stand-in an invalid request. */
export async function startCoder(): Promise<CoderStandIn> {
  const coder = await new CoderStandIn().start();
  onTestFinished(() => {
    coder.stop();
    expect(coder.invalid).toEqual([]);
  });
  return coder;
}

/** One template of the six-template example, by the paths inside its directory. */
export function exampleTemplate(side: "base" | "wrong" | "right", name: string): Record<string, string> {
  const prefix = `templates/${name}/`;
  const own = Object.entries(exampleFiles(side)).filter(([path]) => path.startsWith(prefix));
  return Object.fromEntries(own.map(([path, text]) => [path.slice(prefix.length), String(text)]));
}

export function inDirectory(directory: string, files: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [`${directory}/${path}`, text]));
}

/** The files with each text replaced by the one after it. A text that is nowhere is a mistake in the test. */
export function edited(files: Record<string, string>, ...edits: [string, string][]): Record<string, string> {
  for (const [from] of edits) expect(Object.values(files).join("\n")).toContain(from);
  const edit = (text: string) => edits.reduce((result, [from, to]) => result.replaceAll(from, () => to), text);
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, edit(text)]));
}

/** Runs the CLI against the stand-in. No output may hold the token or a secret of a reply. */
export async function askCoder(coder: CoderStandIn, cwd: string, line: string, env: Record<string, string> = {}) {
  const all = { PATH: process.env.PATH, CODER_SESSION_TOKEN: CODER_TOKEN, ...env };
  const result = await cli(cwd, `${line} --coder-url ${coder.url}`, { env: all });
  expect(result.out + result.err).not.toMatch(SECRETS);
  return result;
}

/** `diff` for a change to the template in `templates/java`, with its JSON report if there is one. */
export async function diffJava(
  coder: CoderStandIn,
  base,
  head,
  { flags = "--format json", others = {}, env = {} } = {},
) {
  const side = (name: string, files) => inDirectory(name, { ...inDirectory("templates/java", files), ...others });
  const folder = temporaryFolder({ ...side("old", base), ...side("new", head) });
  const result = await askCoder(coder, folder, `diff old new ${flags}`, env);
  return { ...result, template: result.out.startsWith("{") ? JSON.parse(result.out).templates[0] : undefined };
}

export function coderInputs({ url }: CoderStandIn): Record<string, string> {
  return { "coder-url": url, "coder-token": CODER_TOKEN };
}

/** The pull request's event, saying that its branch is in the repository itself. */
export function fromOwnRepository(event: Event): Event {
  const { pull_request: pull } = event.payload;
  const head = { ...pull.head, repo: { full_name: "acme/templates" } };
  return { ...event, payload: { ...event.payload, pull_request: { ...pull, head } } };
}
