/** A stand-in for GitHub on loopback. A test fails if the code under test sends it an invalid request. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import type { Network } from "../../src/github/client.ts";
import { BOT, DENIED, Invalid, newPull, type Reply, routesOf, type State } from "./github-api.ts";

export const TOKEN = "stand-in-token";
export const REPOSITORY = { owner: "acme", repo: "templates" };
export const HEAD = "a".repeat(40);

export interface Fault {
  /** Matched against `METHOD /path`. */
  readonly on: RegExp;
  readonly reply: Reply | "hang" | "break off";
  readonly headers?: Record<string, string>;
  /** The request takes effect although its reply is spoilt. */
  readonly stored?: boolean;
  /** Defaults to once. */
  times?: number;
}

export interface StandIn extends State {
  serverUrl: string;
  apiUrl: string;
  readOnly: boolean;
  /** A repository to serve over HTTP, to the token only. */
  gitDirectory?: string;
  faults: Fault[];
  requests: { line: string; at: number }[];
  beforeReply?(line: string): unknown;
  /** Its clock moves only by sleeping. */
  network: Network;
  writes(): string[];
}

/** With `enterprise`, the API has the paths of GitHub Enterprise Server. */
export async function startGitHub({ enterprise = false } = {}): Promise<StandIn> {
  const invalid: string[] = [];
  const server = createServer((request, response) => {
    serve(github, request, response).catch((error) => {
      invalid.push(`${request.method} ${request.url}: ${error}`);
      send(response, [error instanceof Invalid ? 422 : 400, { message: "Validation Failed" }]);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const serverUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  let now = 0;
  const sleep = async (duration: number): Promise<void> => {
    now += duration;
  };
  const github: StandIn = {
    ...{ serverUrl, apiUrl: enterprise ? `${serverUrl}/api/v3` : serverUrl, readOnly: false, faults: [], requests: [] },
    ...{ login: BOT, identity: ["graphql"], comments: [], reviewComments: [], statuses: [], lastId: 1_000 },
    ...{ pull: newPull(7, "feature", HEAD), otherPulls: [], isForkPrivate: false, now: () => now },
    network: { clock: { now: () => now, sleep }, fetch },
    writes: () => github.requests.map(({ line }) => line).filter(isWrite),
  };
  onTestFinished(() => {
    server.close().closeAllConnections();
    expect(invalid).toEqual([]);
  });
  return github;
}

function isWrite(line: string): boolean {
  return !line.startsWith("GET") && !line.endsWith("/graphql");
}

async function serve(github: StandIn, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const url = new URL(request.url ?? "", github.serverUrl);
  const input = await buffer(request);
  if (url.pathname.startsWith("/acme/templates/")) return serveGit(github, request, input, response);
  const path = url.pathname.replace(/^\/api\/graphql$/, "/api/v3/graphql");
  const prefix = github.apiUrl.slice(github.serverUrl.length);
  if (!path.startsWith(prefix)) throw new Error("Outside the API");
  const line = `${request.method} ${path.slice(prefix.length).replace("/repos/acme/templates", "R")}`;
  github.requests.push({ line, at: github.network.clock.now() });
  await github.beforeReply?.(line);
  if (request.headers["x-github-api-version"] !== "2022-11-28") throw new Error("No API version");
  if (request.headers.authorization !== `token ${TOKEN}`) return send(response, [401, { message: "Bad credentials" }]);
  if (github.readOnly && isWrite(line)) return send(response, DENIED);

  const fault = github.faults.find(({ on, times = 1 }) => times > 0 && on.test(line));
  if (fault === undefined) return sendPage(response, route(github, line, input, url), url);
  fault.times = (fault.times ?? 1) - 1;
  if (fault.stored) route(github, line, input, url);
  if (fault.reply === "break off") breakOff(response);
  else if (fault.reply !== "hang") send(response, fault.reply, fault.headers);
}

function route(state: State, line: string, input: Buffer, url: URL): Reply {
  for (const [pattern, handle] of Object.entries(routesOf(state))) {
    const match = new RegExp(`^${pattern.replace("*", "([^/]+)")}$`).exec(line);
    if (match) return handle(JSON.parse(input.toString() || "{}"), match[1] ?? "", url.searchParams);
  }
  throw new Error("No such route");
}

function sendPage(response: ServerResponse, [status, body]: Reply, url: URL): void {
  const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), 100);
  const page = Number(url.searchParams.get("page") ?? 1);
  url.searchParams.set("page", String(page + 1));
  const items = Array.isArray(body) ? body : undefined;
  const headers = items && items.length > page * size ? { link: `<${url}>; rel="next"` } : {};
  send(response, [status, items?.slice((page - 1) * size, page * size) ?? body], headers);
}

function send(response: ServerResponse, [status, body]: Reply, headers = {}): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

function breakOff(response: ServerResponse): void {
  response.writeHead(200, { "content-type": "application/json" }).write('[{"id":', () => response.socket?.end());
}

/** Version 2 of git's smart HTTP protocol, for fetching only. Like GitHub, it refuses two `Authorization` headers. */
function serveGit({ gitDirectory = "" }: StandIn, request: IncomingMessage, input: Buffer, response: ServerResponse) {
  const given = request.headersDistinct.authorization ?? [];
  if (given.length > 1) throw new Error("Duplicate header: Authorization");
  if (given[0] !== `basic ${btoa(`x-access-token:${TOKEN}`)}`) return send(response, [401, {}]);
  const advertise = request.method === "GET";
  const args = ["upload-pack", "--stateless-rpc", ...(advertise ? ["--advertise-refs"] : []), gitDirectory];
  const output = execFileSync("git", args, { input, env: { PATH: process.env.PATH, GIT_PROTOCOL: "version=2" } });
  const type = `application/x-git-upload-pack-${advertise ? "advertisement" : "result"}`;
  response.writeHead(200, { "content-type": type }).end(output);
}
