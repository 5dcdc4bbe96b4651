/** Fetching, held against Helm, Terraform and a real OCI registry. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { promisify } from "node:util";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { ensureRegistry } from "../../scripts/real-tools/registry.ts";
import { readChart } from "../../src/tools/helm/chart.ts";
import { fetchArtifact, fetchChart, fetchChartArtifact, fetchGit } from "../../src/tools/remote/fetch.ts";
import { chooseVersion } from "../../src/tools/terraform/remote/constraints.ts";
import {
  allowing,
  basic,
  behindLogin,
  chartArchive,
  chartRepository,
  gitServer,
  type Handler,
  listen,
  newRun,
  serving,
  tarball,
} from "../support/remote.ts";
import { temporaryFolder, temporaryRepository } from "../support/repository.ts";

async function helm(cwd: string, ...args: string[]): Promise<string> {
  const home = { HELM_CACHE_HOME: cwd, HELM_CONFIG_HOME: cwd, HELM_DATA_HOME: cwd, HOME: cwd };
  const { stdout, stderr } = await promisify(execFile)("helm", args, { cwd, env: { PATH: process.env.PATH, ...home } });
  return stdout + stderr;
}

async function startRegistry(): Promise<string> {
  const folder = temporaryFolder();
  const config = { version: "0.1", storage: { filesystem: { rootdirectory: folder } }, http: { addr: "127.0.0.1:0" } };
  writeFileSync(join(folder, "config.yml"), JSON.stringify(config));
  const registry = spawn(ensureRegistry(), ["serve", join(folder, "config.yml")], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  onTestFinished(() => void registry.kill());
  for (let log = ""; ; log += await once(registry.stderr, "data")) {
    const host = /listening on (127\.0\.0\.1:\d+)/.exec(log)?.[1];
    if (host) return host;
  }
}

/** Serves HTTPS on loopback, with a certificate that it signs itself. */
async function listenSecurely(handle: Handler) {
  const folder = temporaryFolder();
  const [key, cert] = [join(folder, "key"), join(folder, "cert")];
  const request =
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=DNS:localhost,DNS:charts.test,IP:127.0.0.1";
  await promisify(execFile)("openssl", [...request.split(" "), "-keyout", key, "-out", cert]);
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { cert, port: server.address().port };
}

beforeEach(() => newRun());

it("resolves a module's constraint as Terraform does", async () => {
  const versions = ["0.9.0", "1.0.0", "1.2.0", "1.2.5", "1.3.0-rc.1", "1.10.0", "2.1.0", "3.0.0-rc.1"];
  const constraints = [
    ...[
      "1.2",
      "= 1.2.0",
      "v1.2.0",
      "1",
      "4.0.0",
      "~> 1",
      "~> 1.2",
      "~>1.2.0",
      "~> 0.1",
      "> 1.2",
      "< 1.2",
      "<= 1.2",
      "^1.2",
    ],
    ...[">= 1, < 2, != 1.10.0", "1.3.0-rc.1", ">= 3.0.0-rc.1", "~> 1.3.0-rc.1", ">= 1.3.0-rc.1, < 1.4"],
  ];
  const files = serving({
    "/.well-known/terraform.json": '{"modules.v1": "/api/"}',
    "/api/team/db/kubernetes/versions": JSON.stringify({
      modules: [{ versions: versions.map((version) => ({ version })) }],
    }),
    "/db.tgz": tarball({ "main.tf": "" }),
  });
  const { cert, port } = await listenSecurely((request, response) => {
    response.setHeader("content-type", "application/json");
    return request.url.endsWith("/download")
      ? response.writeHead(204, { "x-terraform-get": "/db.tgz" }).end()
      : files(request, response);
  });
  const [ours, theirs] = [{}, {}];
  for (const constraint of constraints) {
    const cwd = temporaryFolder({
      "main.tf": `module "db" {\nsource = "127.0.0.1:${port}/team/db/kubernetes"\nversion = "${constraint}"\n}\n`,
    });
    const env = { PATH: process.env.PATH, HOME: cwd, SSL_CERT_FILE: cert, CHECKPOINT_DISABLE: "1" };
    const { stdout } = await promisify(execFile)("terraform", ["get", "-no-color"], { cwd, env }).catch(() => ({
      stdout: "",
    }));
    theirs[constraint] = / (\S+) for db/.exec(stdout)?.[1];
    ours[constraint] = await (async () => chooseVersion(versions, constraint))().catch(() => undefined);
  }
  expect(ours).toEqual(theirs);
  expect(theirs["~> 1.2"]).toBe("1.10.0");
});

it("resolves a range as Helm does", async () => {
  const versions =
    "0.0.3 0.0.4 0.2.0 0.2.5 1.0.0 1.2.0-rc.1 1.2.0 1.2.9 v1.3.0 1.10.0+b1 2.0.0-beta.2 2.0.0 2.1 3.0.0-rc.1";
  const ranges = [
    ...["", "*", "1", "1.2", "1.x", "1.2.X", "1.3.0", "v1.2.0", "1.10.0", "=1.2", "2.1.0", "4", "newest"],
    ...[
      "^1.2",
      "^0.2",
      "^0.0.3",
      "^0.0",
      "^0",
      "~1",
      "~1.2",
      "~>1.2",
      "~0.0.0",
      "~ 1.2.0",
      "^2.x",
      "~1.2.0-0",
      "^1.0.0-0",
    ],
    ...[
      ">1.2",
      ">2",
      "<2",
      "<=1.2",
      "<1.2",
      "<=1.x",
      ">=1.0.0, <1.3",
      ">= 1.0 < 2.0",
      "=>1 =<1.2.0",
      "1.0 - 1.2",
      "0.1.0 - 1.2.0",
    ],
    ...[
      "<2 !=1.10.0",
      "<2, !=1.x",
      "0.x || 1.2.x",
      ">=0.0.0-0",
      ">=1-0",
      ">=1.0.0-0 <2.0.0",
      ">=1.0.0-0 <2.0.0-0",
      "<1.2.0-rc.2",
    ],
    ...["1.x || >=9.0.0-0", ">=2.x || >=9.0.0-0", "x.x.x", "*-0", "3.x-0"],
  ];
  const archives = Object.fromEntries(versions.split(" ").map((version) => [version, chartArchive("app", version)]));
  const index = chartRepository("app", archives);
  // Helm ignores an entry without a name.
  index["/index.yaml"] = String(index["/index.yaml"]).replace(/- version: (.*)/g, '- name: app\n    version: "$1"');
  const [{ url }, folder] = [await listen(serving(index)), temporaryFolder()];
  const [ours, theirs] = [{}, {}];
  for (const version of ranges) {
    const shown = await helm(folder, "show", "chart", "app", `--repo=${url}`, `--version=${version}`).catch(() => "");
    theirs[version] = /^version: "?([^"\n]+)/m.exec(shown)?.[1];
    ours[version] = (await fetchChart({ repository: url, name: "app", version }, allowing(url))).version;
  }
  expect(ours).toEqual(theirs);
  expect(theirs["^1.2"]).toBe("1.10.0+b1");
});

it("gives a chart that Helm packed with a local dependency, in a form that can be read", async () => {
  const folder = temporaryFolder({
    "app/Chart.yaml":
      "{apiVersion: v2, name: app, version: 1.0.0, dependencies: [{name: lib, version: 1.0.0, repository: file://../lib}]}",
    "lib/Chart.yaml": "{apiVersion: v2, name: lib, version: 1.0.0}",
    "lib/templates/a.yaml": "",
  });
  await helm(folder, "package", "--dependency-update", "app");
  const { url } = await listen(
    serving(chartRepository("app", { "1.0.0": readFileSync(join(folder, "app-1.0.0.tgz")) })),
  );
  const { files, remote } = readChart((await fetchChart({ repository: url, name: "app" }, allowing(url))).tree, ".");
  expect([files.has("charts/lib/templates/a.yaml"), remote]).toEqual([true, []]);
});

describe("an OCI registry", () => {
  it("gives what Helm pushed, by version, range or digest, as a chart and as an artifact", async () => {
    const [host, folder, cacheFolder] = [await startRegistry(), temporaryFolder(), temporaryFolder()];
    const [repository, digests] = [`oci://${host}/team`, {}];
    for (const version of ["1.0.0", "1.1.0+build", "2.0.0-rc.1"]) {
      writeFileSync(join(folder, "app.tgz"), chartArchive("app", version));
      digests[version] = /sha256:\w+/.exec(await helm(folder, "push", "--plain-http", "app.tgz", repository))[0];
    }
    newRun({ cacheFolder });
    const [permission, url, digest] = [allowing(repository), `${repository}/app`, digests["1.1.0+build"]];
    const charts = await Promise.all([
      fetchChart({ repository, name: "app", version: "1.1.0+build" }, permission),
      fetchChart({ repository: `${host}/team`, name: "app", version: "1.x" }, permission),
      fetchChart({ repository: url, version: `1.0.0@${digest}` }, permission),
      fetchChartArtifact({ url, semver: ">=1.0.0" }, permission),
    ]);
    for (const chart of charts) expect(chart).toMatchObject({ version: "1.1.0+build", digest });

    const artifact = await fetchArtifact({ url, semver: ">=1.0.0-0", semverFilter: "-rc" }, permission);
    expect([artifact.version, artifact.tree.paths()]).toEqual(["2.0.0-rc.1", ["app/Chart.yaml"]]);
    expect((await fetchArtifact({ url }, permission)).message).toMatch(
      /app latest` could not be fetched: .* does not exist/,
    );

    for (const name of readdirSync(cacheFolder)) writeFileSync(join(cacheFolder, name), "{}");
    newRun({ cacheFolder });
    expect((await fetchChartArtifact({ url, digest }, permission)).version).toBe("1.1.0+build");
  });
});

describe("a host with a certificate of its own", () => {
  /** Serves a chart and a git repository as `localhost`, and as `charts.test` through a proxy. */
  async function secureHost() {
    const charts = serving(chartRepository("app", { "1.0.0": chartArchive("app", "1.0.0") }));
    const git = gitServer(temporaryRepository({ a: "" }).directory);
    const { cert, port } = await listenSecurely(
      behindLogin(basic("me:secret"), (request, response) =>
        (request.url.includes(".git/") ? git : charts)(request, response),
      ),
    );
    onTestFinished(() => void vi.unstubAllEnvs());
    const proxy = await listen((_, response) => response.writeHead(405).end());
    proxy.server.on("connect", (_, client) => {
      client.write("HTTP/1.1 200 OK\r\n\r\n");
      pipeline(client, connect(port, "127.0.0.1"), client, () => undefined);
    });
    return { cert, port, proxy };
  }

  async function fetchBoth(host: string) {
    const url = `https://${host}`;
    newRun({ credentials: `${host}=me:secret` });
    const results = [
      await fetchChart({ repository: url, name: "app" }, allowing(url)),
      await fetchGit({ url: `${url}/repo.git` }, allowing(url)),
    ];
    return results.map(({ version, message }) => version ?? message);
  }

  it("is trusted only through SSL_CERT_FILE", async () => {
    const { cert, port } = await secureHost();
    expect(await fetchBoth(`localhost:${port}`)).toEqual(Array(2).fill(expect.stringContaining("certificate")));
    vi.stubEnv("SSL_CERT_FILE", cert);
    vi.stubEnv("GIT_SSL_CAINFO", "");
    expect(await fetchBoth(`localhost:${port}`)).toEqual(["1.0.0", "HEAD"]);
  });

  it("is reached through a proxy, which does not see the login", async () => {
    const { cert, proxy } = await secureHost();
    const env = { SSL_CERT_FILE: cert, GIT_SSL_CAINFO: "", https_proxy: proxy.host, no_proxy: "", NO_PROXY: "" };
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    expect([await fetchBoth("charts.test"), proxy.logins]).toEqual([["1.0.0", "HEAD"], []]);
  });
});
