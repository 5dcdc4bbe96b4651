/** Servers on loopback, and the archives that they serve. */
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { basename, dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { Header } from "tar";
import { onTestFinished } from "vitest";
import { parseCredentials } from "../../src/tools/remote/credentials.ts";
import { startFetching } from "../../src/tools/remote/session.ts";
import type { Files } from "./repository.ts";

export type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

/** Starts a run afresh, with nothing remembered but what is in `cacheFolder`. */
export function newRun({ credentials = "", cacheFolder = undefined as string | undefined } = {}): void {
  startFetching({ credentials: parseCredentials(credentials, "test"), cacheFolder });
}

export function allowing(...allowed: string[]) {
  return { allowed, named: () => [] };
}

/** Listens until the test ends, and lists the paths that were asked for and the logins that came with them. */
export async function listen(handle: Handler) {
  const [asked, logins]: string[][] = [[], []];
  const server = createServer((request, response) => {
    asked.push(request.url);
    if (request.headers.authorization) logins.push(request.headers.authorization);
    handle(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = (): void => void server.close().closeAllConnections();
  onTestFinished(stop);
  const host = `127.0.0.1:${server.address().port}`;
  return { url: `http://${host}`, host, asked, logins, stop, server };
}

export function serving(files: Record<string, Buffer | string>): Handler {
  return ({ url }, response) => response.writeHead(url in files ? 200 : 404).end(files[url]);
}

export function behindLogin(authorization: string, handle: Handler): Handler {
  return (request, response) =>
    request.headers.authorization === authorization
      ? handle(request, response)
      : response.writeHead(401, { "www-authenticate": 'Basic realm="private"' }).end();
}

export function basic(login: string): string {
  return `Basic ${Buffer.from(login).toString("base64")}`;
}

export function sha256(content: Buffer | string): string {
  return createHash("sha256").update(content).digest("hex");
}

/** Paths are written as given, however unsafe. */
export function tarball(files: Files): Buffer {
  const blocks = Object.entries(files).flatMap(([path, file]) => {
    const content = Buffer.from(typeof file === "string" ? file : "");
    const kind = typeof file === "string" ? { type: "File" } : { type: "SymbolicLink", linkpath: file.link };
    const header = new Header({ path, size: content.length, mode: 0o644, mtime: new Date(0), ...kind });
    header.encode();
    return [header.block, content, Buffer.alloc(-content.length & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

export function chartArchive(name: string, version: string, files: Files = {}): Buffer {
  const all = { "Chart.yaml": `apiVersion: v2\nname: ${name}\nversion: ${version}\n`, ...files };
  return tarball(Object.fromEntries(Object.entries(all).map(([path, file]) => [`${name}/${path}`, file])));
}

/** What a chart repository serves, from the archives of one chart by version. */
export function chartRepository(
  name: string,
  archives: Record<string, Buffer>,
  at = "",
): Record<string, Buffer | string> {
  const entries = Object.entries(archives).map(
    ([version, archive]) =>
      `  - version: ${version}\n    digest: ${sha256(archive)}\n    urls:\n    - ${at}${name}-${version}.tgz\n`,
  );
  return {
    "/index.yaml": `apiVersion: v1\nentries:\n  before: []\n  ${name}:\n${entries.join("")}  later: []\ngenerated: "2026-01-01T00:00:00Z"\n`,
    ...Object.fromEntries(Object.entries(archives).map(([version, archive]) => [`/${name}-${version}.tgz`, archive])),
  };
}

/** Serves the repository in `directory` as `/repo.git`, with git's own server. */
export function gitServer(directory: string): Handler {
  return (request, response) => {
    const [path, query = ""] = request.url.split("?");
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: dirname(directory),
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"],
      PATH_INFO: path.replace("/repo.git", `/${basename(directory)}/.git`),
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
    };
    const backend = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
    request.pipe(backend.stdin).on("error", () => undefined);
    const chunks: Buffer[] = [];
    backend.stdout.on("data", (chunk) => chunks.push(chunk));
    backend.on("close", () => {
      const output = Buffer.concat(chunks);
      const end = output.indexOf("\r\n\r\n");
      const lines = output.toString("latin1", 0, end).split("\r\n");
      const headers = Object.fromEntries(lines.map((line) => line.split(": ")));
      response.writeHead(Number.parseInt(headers.Status ?? "200", 10), headers).end(output.subarray(end + 4));
    });
  };
}
