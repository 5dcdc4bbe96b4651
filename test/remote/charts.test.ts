import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { fetchChart } from "../../src/tools/remote/fetch.ts";
import { FETCH_LIMITS } from "../../src/tools/remote/limits.ts";
import {
  allowing,
  basic,
  behindLogin,
  chartArchive,
  chartRepository,
  listen,
  newRun,
  serving,
  sha256,
  tarball,
} from "../support/remote.ts";
import { temporaryFolder } from "../support/repository.ts";

const ARCHIVES = Object.fromEntries(
  ["1.0.0", "1.10.0", "1.9.0", "2.0.0-rc.1"].map((version) => [
    version,
    chartArchive("app", version, { "values.yaml": `v: ${version}` }),
  ]),
);
const FILES = chartRepository("app", ARCHIVES);
const get = (repository: string, version?: string, more = {}) =>
  fetchChart({ repository, name: "app", version, ...more }, allowing(repository));

function lower(limit: keyof typeof FETCH_LIMITS, value: number): void {
  const usual = FETCH_LIMITS[limit];
  Object.assign(FETCH_LIMITS, { [limit]: value });
  onTestFinished(() => void Object.assign(FETCH_LIMITS, { [limit]: usual }));
}

beforeEach(() => newRun());

describe("a chart repository", () => {
  it("gives a chart by version, range or digest, and is asked for each file once", async () => {
    const { url, asked } = await listen(serving(FILES));
    const digest = `sha256:${sha256(ARCHIVES["1.10.0"])}`;
    const charts = await Promise.all([get(url, "1.10.0"), get(`${url}/`, "^1"), get(url), get(url, "", { digest })]);
    for (const chart of charts) expect(chart).toMatchObject({ version: "1.10.0", digest });
    expect(new Set(charts.map(({ tree }) => tree)).size).toBe(1);
    expect(charts[0].tree.paths()).toEqual(["Chart.yaml", "values.yaml"]);
    expect(asked).toEqual(["/index.yaml", "/app-1.10.0.tgz"]);
  });

  it("is read however its index is laid out", async () => {
    const index = JSON.stringify({ entries: { app: [{ version: "1.0.0", urls: ["/app-1.0.0.tgz"] }] } });
    for (const text of [index, `\uFEFF${FILES["/index.yaml"]}`.replaceAll("\n", "\r\n")]) {
      const { url } = await listen(serving({ ...FILES, "/index.yaml": text }));
      expect(await get(url, "1.0.0")).toMatchObject({ version: "1.0.0" });
    }
  });

  it("is asked only if base or the settings name it", async () => {
    const { url, asked } = await listen(serving(FILES));
    const source = { repository: url, name: "app", version: "1.0.0" };
    expect((await fetchChart(source, allowing(`${url}/other`))).message).toContain(
      `\`${url}/app 1.0.0\` is not fetched`,
    );
    expect(asked).toEqual([]);
    expect((await fetchChart(source, { allowed: [], named: () => [`${url}/`] })).version).toBe("1.0.0");
  });

  it("names the address, the version and the reason of a failure", async () => {
    const { url } = await listen(serving({ ...FILES, "/app-1.9.0.tgz": ARCHIVES["1.0.0"] }));
    expect((await get(url, "3.0.0")).message).toContain(`\`${url}/app 3.0.0\` could not be fetched: no such version`);
    expect((await get(url, "1.9.0")).message).toContain("does not have the digest");
    expect((await get(url, "newest")).message).toContain("is not a version or a range");
    expect((await get(url, ">1 ".repeat(500))).message).toContain("is not a version or a range");
    expect((await get(url, "1.0.0", { name: "ap" })).message).toContain("has no chart `ap`");
    expect((await get(`${url}/none`, "1.0.0")).message).toContain("/none/index.yaml` does not exist");
  });

  it("is waited for only once if it does not answer", async () => {
    lower("answerSeconds", 1);
    const { url, asked } = await listen(() => undefined);
    const results = [...(await Promise.all([get(`${url}/a`), get(`${url}/b`)])), await get(`${url}/c`)];
    for (const { message } of results) expect(message).toContain("did not answer");
    expect(asked).toHaveLength(1);
  });

  it("is reached through the proxy that the environment names", async () => {
    const proxy = await listen((request, response) => response.end(FILES[new URL(request.url).pathname]));
    for (const [name, value] of Object.entries({ http_proxy: proxy.host, no_proxy: "", NO_PROXY: "" }))
      vi.stubEnv(name, value);
    onTestFinished(() => void vi.unstubAllEnvs());
    newRun({ credentials: "charts.test=secret" });
    expect((await get("http://charts.test", "1.0.0")).version).toBe("1.0.0");
    expect([proxy.asked[0], proxy.logins]).toEqual(["http://charts.test/index.yaml", []]);
  });
});

describe("the cache", () => {
  async function filled() {
    const [server, cacheFolder] = [await listen(serving(FILES)), temporaryFolder()];
    newRun({ cacheFolder });
    await get(server.url, "1.0.0");
    newRun({ cacheFolder });
    server.asked.length = 0;
    return { ...server, entry: join(cacheFolder, `sha256-${sha256(ARCHIVES["1.0.0"])}`) };
  }

  it("saves the download in a later run", async () => {
    const { url, asked } = await filled();
    expect([(await get(url, "1.0.0")).version, asked]).toEqual(["1.0.0", ["/index.yaml"]]);
  });

  it.each([ARCHIVES["1.9.0"], ARCHIVES["1.0.0"].subarray(0, 40)])("replaces a wrong entry (%#)", async (content) => {
    const { url, entry } = await filled();
    writeFileSync(entry, content);
    expect((await get(url, "1.0.0")).version).toBe("1.0.0");
    expect(readFileSync(entry)).toEqual(ARCHIVES["1.0.0"]);
  });

  it("stands in for an unreachable host for an exact version, but not for a range", async () => {
    const { url, stop } = await filled();
    stop();
    expect((await get(url, "1.0.0")).version).toBe("1.0.0");
    expect((await get(url, "~1.0")).message).toContain("cannot be reached");
  });

  it("is done without if it cannot be written", async () => {
    newRun({ cacheFolder: join(temporaryFolder({ file: "" }), "file") });
    expect((await get((await listen(serving(FILES))).url, "1.0.0")).version).toBe("1.0.0");
  });
});

describe("credentials", () => {
  it.each([
    ["me:pass:word", basic("me:pass:word")],
    ["a-token", "Bearer a-token"],
  ])("open a private repository (%s), and leave nothing in the cache", async (login, header) => {
    const [{ url, host }, cacheFolder] = [await listen(behindLogin(header, serving(FILES))), temporaryFolder()];
    expect((await get(url, "1.0.0")).remedy).toContain("remote-credentials");
    newRun({ credentials: `\r\n${host} = ${login}\r\n`, cacheFolder });
    expect([(await get(url, "1.0.0")).version, readdirSync(cacheFolder)]).toEqual(["1.0.0", []]);
  });

  it("do not follow a redirect or an index to another host", async () => {
    const other = await listen(serving(FILES));
    const redirecting = await listen(({ url }, response) =>
      response.writeHead(302, { location: other.url + url }).end(),
    );
    const listing = await listen(serving(chartRepository("app", ARCHIVES, `${other.url}/`)));
    newRun({ credentials: `${redirecting.host}=secret\n${listing.host}=secret` });
    expect([(await get(redirecting.url, "1.0.0")).version, (await get(listing.url, "1.9.0")).version]).toEqual([
      "1.0.0",
      "1.9.0",
    ]);
    expect([redirecting.logins.length, listing.logins.length, other.logins]).toEqual([2, 1, []]);
  });

  it("are not quoted, whether they are refused or malformed", async () => {
    const { url, host } = await listen(({ headers }, response) => response.writeHead(403).end(headers.authorization));
    newRun({ credentials: `${host}=hunter2` });
    expect(JSON.stringify(await get(url, "1.0.0"))).toMatch(/^(?!.*hunter2).*refused the login/);
    expect(() => newRun({ credentials: "hunter2" })).toThrow(/^Line 1 of `test` is not (?!.*hunter2)/);
  });
});

describe("an archive", () => {
  const open = async (archive: Buffer) =>
    get((await listen(serving(chartRepository("app", { "1.0.0": archive })))).url);

  it.each([
    ["leads outside it", tarball({ "app/../../x": "" })],
    ["leads outside it", tarball({ "/etc/x": "" })],
    ["both as a file and as a folder", chartArchive("app", "1.0.0", { a: "", "a/b": "" })],
    ["is damaged", ARCHIVES["1.0.0"].subarray(0, 60)],
    ["is damaged", gzipSync(ARCHIVES["1.0.0"])],
    ["is damaged", Buffer.from("<html>Sign in</html>")],
    ["has no readable `Chart.yaml`", tarball({ "app/values.yaml": "" })],
  ])("is refused if it %s (%#)", async (reason, archive) => {
    expect((await open(archive)).message).toContain(reason);
  });

  it.each([
    ["files", 1, "more than the limit of 1 files"],
    ["unpackedBytes", 1024, "unpacked content is larger than the limit"],
    ["downloadBytes", 100, "download is larger than the limit"],
  ])("is held to the limit on %s", async (limit, value, reason) => {
    lower(limit, value);
    expect((await open(ARCHIVES["1.0.0"])).message).toContain(reason);
  });

  it("loses its links and the `.helmignore` that was applied when it was packed", async () => {
    const { tree } = await open(
      chartArchive("app", "1.0.0", { ".helmignore": "*.tgz", link: { link: "/etc/passwd" } }),
    );
    expect([tree.paths(), tree.links()]).toEqual([["Chart.yaml"], []]);
  });
});
