/** A stand-in for a Coder server on loopback, for the tests and the benchmark. */
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { tarOf } from "../../src/coder-api/writer.ts";
import { Deployment, type Files, ORGANIZATION, Refused, type Version } from "./deployment.ts";
import { type Reply, routesOf, SERVER_SECRET } from "./routes.ts";

export const CODER_TOKEN = "Ab3dE6gH9k-StandInCoderToken00001";

export interface Fault {
  /** Matched against `METHOD /path?query`. */
  readonly on: RegExp;
  /** A function alters the usual reply. */
  readonly reply: Reply | "hang" | "break off" | ((usual: Reply) => Reply);
  readonly headers?: Record<string, string>;
  /** The request takes effect although its reply is spoilt. */
  readonly stored?: boolean;
  /** Defaults to always. */
  times?: number;
}

export class CoderStandIn extends Deployment {
  url = "";
  faults: Fault[] = [];
  readonly requests: string[] = [];
  /** The requests that Coder would not have understood, or that a trial must never make. */
  readonly invalid: string[] = [];
  mostAtOnce = 0;
  private open = 0;
  private readonly routes = routesOf(this);
  private readonly server = createServer((request, response) => {
    this.mostAtOnce = Math.max(this.mostAtOnce, ++this.open);
    response.on("close", () => this.open--);
    void this.serve(request, response);
  });

  async start(): Promise<this> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  deploy(name: string, files: Files, more: Partial<Version> = {}, organization = ORGANIZATION): Version {
    const archive = tarOf(new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
    return this.push(name, archive, files, more, organization);
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await buffer(request).catch(() => undefined);
    if (body === undefined) return;
    const line = `${request.method} ${request.url?.replace("/api/v2", "")}`;
    this.requests.push(line);
    const fault = this.faults.find(({ on, times = 1 }) => times > 0 && on.test(line));
    if (!fault) return send(response, this.answer(request, body));
    if (fault.times !== undefined) fault.times--;
    const { reply, stored, headers } = fault;
    if (typeof reply === "function") return send(response, reply(this.answer(request, body)), headers);
    if (stored) this.answer(request, body);
    if (reply === "break off") response.writeHead(200).write('{"id":', () => response.socket?.end());
    else if (reply !== "hang") send(response, reply, headers);
  }

  private answer({ method, url = "", headers }: IncomingMessage, body: Buffer): Reply {
    const { pathname, searchParams: query } = new URL(url, this.url);
    const [, path = ""] = /^\/api\/v2(.*)/.exec(pathname) ?? [];
    const [, , id = ""] = path.split("/");
    try {
      if (headers["coder-session-token"] !== CODER_TOKEN) throw new Refused(401, "You are signed out.");
      const route = this.routes[`${method} ${path}`] ?? this.routes[`${method} ${path.replace(`/${id}`, "/*")}`];
      if (!route) throw new Error("No such route");
      return route({ id, query, body, contentType: headers["content-type"] });
    } catch (error) {
      if (error instanceof Refused) return [error.status, { message: error.message, detail: SERVER_SECRET }];
      this.invalid.push(`${method} ${url}: ${error}`);
      return [400, { message: "Validation failed." }];
    }
  }
}

function send(response: ServerResponse, [status, body]: Reply, headers = {}): void {
  response.writeHead(status, headers).end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
}
