/** A throwaway etcd and kube-apiserver on loopback. It has no kubelet, so no container ever runs. */
import { type ChildProcess, spawn } from "node:child_process";
import { generateKeyPairSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export interface ClusterAccess {
  /** The path of a kubeconfig file. */
  readonly kubeconfig: string;
  readonly url: string;
  readonly token: string;
  readonly caFile: string;
}

export interface Cluster extends ClusterAccess {
  /** Starts kube-controller-manager and kube-scheduler. They act on every object, so the cluster cannot be shared. */
  startControllers(): void;
  stop(): Promise<void>;
}

const HOST = "127.0.0.1";
const START_TIMEOUT_MS = 180_000;
/** Each of these waits for a controller or a webhook that is not there. */
const DISABLED_ADMISSION =
  "ServiceAccount,StorageObjectInUseProtection,MutatingAdmissionWebhook,ValidatingAdmissionWebhook";

/** Not those that wait for a kubelet's heartbeat or a storage driver. */
const CONTROLLERS = [
  ...["deployment", "replicaset", "statefulset", "daemonset", "job", "endpointslice"],
  ...["garbage-collector", "namespace", "persistentvolume-binder"],
].map((name) => `${name}-controller`);

/** Needs etcd and Kubernetes' servers on PATH: call `ensureTools` first. */
export async function startCluster(): Promise<Cluster> {
  const folder = mkdtempSync(join(tmpdir(), "template-guard-cluster-"));
  const [apiPort, clientPort, peerPort] = await freePorts(3);
  const access: ClusterAccess = {
    kubeconfig: join(folder, "kubeconfig"),
    url: `https://${HOST}:${apiPort}`,
    token: randomBytes(16).toString("hex"),
    caFile: join(folder, "certs", "apiserver.crt"),
  };
  writeCredentials(folder, access);
  const etcdUrl = `http://${HOST}:${clientPort}`;
  const servers = [
    launch(folder, "etcd", etcdFlags(etcdUrl, `http://${HOST}:${peerPort}`)),
    launch(folder, "kube-apiserver", apiServerFlags(etcdUrl, String(apiPort))),
  ];
  // The data is thrown away, so there is no graceful shutdown to wait for.
  const kill = (): void => {
    for (const server of servers) server.kill("SIGKILL");
  };
  process.once("exit", kill);
  const stop = async (): Promise<void> => {
    const exits = servers.filter(isRunning).map((server) => once(server, "exit"));
    kill();
    process.off("exit", kill);
    await Promise.all(exits);
    rmSync(folder, { recursive: true, force: true });
  };
  const startControllers = (): void => {
    // With port 0, neither listens at all.
    const flags = { kubeconfig: access.kubeconfig, "secure-port": "0", "leader-elect": "false", "kube-api-qps": "200" };
    const own = { controllers: CONTROLLERS.join(), "pvclaimbinder-sync-period": "1s" };
    servers.push(
      launch(folder, "kube-controller-manager", { ...flags, ...own }),
      launch(folder, "kube-scheduler", flags),
    );
  };
  if (await becomesReady(access, servers)) return { ...access, startControllers, stop };
  const log = readFileSync(join(folder, "log"), "utf8").slice(-2000);
  await stop();
  throw new Error(`The API server did not become ready. Its log ends:\n${log}`);
}

/** The body of a successful GET. */
export async function readFromCluster(cluster: ClusterAccess, path: string): Promise<string> {
  const { status, body } = await askCluster(cluster, "GET", path);
  if (status !== 200) throw new Error(`GET ${path} answered ${status}: ${body}`);
  return body;
}

/** A PATCH is a merge patch. */
export async function askCluster(
  cluster: ClusterAccess,
  method: string,
  path: string,
  content?: object,
): Promise<{ status: number; body: string }> {
  const type = method === "PATCH" ? "application/merge-patch+json" : "application/json";
  const headers = { authorization: `Bearer ${cluster.token}`, "content-type": type };
  const sent = request(cluster.url + path, { method, ca: readFileSync(cluster.caFile), headers });
  const [response] = await once(sent.end(JSON.stringify(content)), "response");
  return { status: response.statusCode, body: await text(response) };
}

async function freePorts(count: number): Promise<number[]> {
  const listeners = Array.from({ length: count }, () => createServer().listen(0, HOST));
  await Promise.all(listeners.map((listener) => once(listener, "listening")));
  const ports = listeners.map((listener) => (listener.address() as AddressInfo).port);
  await Promise.all(listeners.map((listener) => once(listener.close(), "close")));
  return ports;
}

function writeCredentials(folder: string, access: ClusterAccess): void {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  writeFileSync(join(folder, "sa.key"), privateKey.export({ type: "pkcs1", format: "pem" }));
  writeFileSync(join(folder, "tokens.csv"), `${access.token},admin,1,system:masters\n`);
  const kubeconfig = {
    apiVersion: "v1",
    kind: "Config",
    clusters: [{ name: "local", cluster: { server: access.url, "certificate-authority": access.caFile } }],
    users: [{ name: "admin", user: { token: access.token } }],
    contexts: [{ name: "local", context: { cluster: "local", user: "admin" } }],
    "current-context": "local",
  };
  writeFileSync(access.kubeconfig, JSON.stringify(kubeconfig), { mode: 0o600 });
}

function etcdFlags(client: string, peer: string): Record<string, string> {
  return {
    "data-dir": "etcd",
    "listen-client-urls": client,
    "advertise-client-urls": client,
    "listen-peer-urls": peer,
    "initial-advertise-peer-urls": peer,
    "initial-cluster": `default=${peer}`,
  };
}

function apiServerFlags(etcd: string, port: string): Record<string, string> {
  return {
    "etcd-servers": etcd,
    "bind-address": HOST,
    "advertise-address": HOST,
    "secure-port": port,
    "endpoint-reconciler-type": "none",
    "cert-dir": "certs",
    "token-auth-file": "tokens.csv",
    "authorization-mode": "AlwaysAllow",
    "service-account-issuer": "local",
    "service-account-key-file": "sa.key",
    "service-account-signing-key-file": "sa.key",
    "service-cluster-ip-range": "10.96.0.0/16",
    "allow-privileged": "true",
    "disable-admission-plugins": DISABLED_ADMISSION,
  };
}

function launch(folder: string, program: string, flags: Record<string, string>): ChildProcess {
  const log = openSync(join(folder, "log"), "a");
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  const server = spawn(program, args, { cwd: folder, stdio: ["ignore", log, log] });
  closeSync(log);
  return server;
}

function isRunning(server: ChildProcess): boolean {
  return server.exitCode === null && server.signalCode === null;
}

async function becomesReady(access: ClusterAccess, servers: readonly ChildProcess[]): Promise<boolean> {
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (Date.now() < deadline && servers.every(isRunning)) {
    try {
      await readFromCluster(access, "/readyz");
      await readFromCluster(access, "/api/v1/namespaces/default");
      return true;
    } catch {
      await sleep(250);
    }
  }
  return false;
}
