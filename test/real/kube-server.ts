/** The real API server's answers to manifests, as the real kubectl sends them. */
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { Agent, request } from "node:https";
import { text } from "node:stream/consumers";
import { vi } from "vitest";

export const MARK = "example.com/trial";

export function connect(cluster) {
  const agent = new Agent({ keepAlive: true, ca: readFileSync(cluster.caFile) });

  async function send(method, path, body, headers) {
    const options = { method, agent, headers: { ...headers, authorization: `Bearer ${cluster.token}` } };
    const [response] = await once(request(cluster.url + path, options).end(body), "response");
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  /** Changes the cluster, and fails if that is refused. */
  async function change(args, manifest) {
    const { error, stderr } = await kubectl([`--kubeconfig=${cluster.kubeconfig}`, ...args], manifest);
    if (error) throw new Error(`kubectl ${args.join(" ")}: ${stderr}`);
  }

  /** `kubectl apply` needs the kind in discovery and in the OpenAPI document. Both come late, and `explain` needs both. */
  async function untilServed(crd) {
    await change(["wait", "--for=condition=Established", "-f", "-"], crd);
    await vi.waitFor(() => change(["explain", crd.metadata.name]), { timeout: 60_000, interval: 500 });
  }

  /**
   * A dry run of `kubectl apply` for each manifest: the object as it would be stored, or the reason for refusing it.
   * kubectl prints no object once any has failed, so it talks through a relay that keeps the server's answers.
   */
  async function tryAll(manifests, flags = []) {
    const answers = [];
    // An idle connection must stay open: on a busy machine, kubectl may reuse it just as it closes.
    const relay = createServer({ keepAliveTimeout: 0 }, async (incoming, outgoing) => {
      const body = await text(incoming);
      const headers = { "content-type": incoming.headers["content-type"] ?? "application/json" };
      const answer = await send(incoming.method, incoming.url, body, headers);
      const index = new RegExp(`"${MARK}":"(\\d+)"`).exec(body)?.[1];
      if (index !== undefined) {
        const parsed = JSON.parse(answer.body);
        answers[index] = answer.status < 300 ? { stored: parsed } : { refusal: parsed.message };
      }
      // Just after a CRD changes, the server redirects from the old hash of its OpenAPI document.
      const { "content-type": type, location } = answer.headers;
      outgoing.writeHead(answer.status, { "content-type": type, ...(location && { location }) }).end(answer.body);
    }).listen(0, "127.0.0.1");
    await once(relay, "listening");
    const items = manifests.map((manifest, index) => ({
      ...manifest,
      metadata: { ...manifest.metadata, annotations: { ...manifest.metadata.annotations, [MARK]: String(index) } },
    }));
    const server = [`--kubeconfig=${cluster.kubeconfig}`, `--server=http://127.0.0.1:${relay.address().port}`];
    const apply = ["apply", "--dry-run=server", "--openapi-patch=false", ...flags, "-f", "-"];
    const { stderr } = await kubectl([...server, ...apply], ...items);
    relay.close();
    return manifests.map((_, index) => answers[index] ?? { refusal: `kubectl sent nothing: ${stderr.slice(0, 300)}` });
  }

  return { change, untilServed, tryAll, close: () => agent.destroy() };
}

function kubectl(args, ...manifests) {
  return new Promise((resolve) => {
    const child = execFile("kubectl", args, { maxBuffer: 2 ** 30 }, (error, _, stderr) => resolve({ error, stderr }));
    child.stdin.end(manifests.map((manifest) => JSON.stringify(manifest)).join("\n"));
  });
}
