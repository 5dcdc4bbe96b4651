import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, it } from "vitest";
import { fetchGit } from "../../src/tools/remote/fetch.ts";
import { allowing, basic, behindLogin, gitServer, listen, newRun } from "../support/remote.ts";
import { temporaryFolder, temporaryRepository } from "../support/repository.ts";

/** Three commits, whose file `n` holds 0, 1 and 2. */
function origin() {
  const links = { link: { link: "n" }, out: { link: "/etc/passwd" } };
  const { directory, git, commit } = temporaryRepository(links);
  const commits = ["0", "1", "2"].map((n) => commit({ ...links, n }));
  git("tag", "--annotate", "--message=release", "v1.2.0", commits[1]);
  git("tag", "v2.0.0");
  git("branch", "old", commits[1]);
  return { directory, commits, handler: gitServer(directory) };
}

const get = (url: string, ref = {}) => fetchGit({ url: `${url}/repo.git`, ...ref }, allowing(url));
const numberIn = (result) => result.tree?.source("n").text ?? result.message;

beforeEach(() => newRun());

describe("a git repository", () => {
  it("is fetched at a branch, tag, commit or range, each commit once", async () => {
    const { handler, commits } = origin();
    const { url } = await listen(handler);
    const second = [{ branch: "old" }, { tag: "v1.2.0" }, { semver: "1.x", tag: "v2.0.0" }, { commit: commits[1] }];
    const revisions = ["old", "v1.2.0", "refs/tags/v1.2.0", "~1.2"].map((revision) => ({ revision }));
    const results = await Promise.all([...second, ...revisions].map((ref) => get(url, ref)));
    expect(results.map(numberIn)).toEqual(Array(8).fill("1"));
    expect([new Set(results.map(({ tree }) => tree)).size, results[2].version, results[2].digest]).toEqual([
      1,
      "v1.2.0",
      commits[1],
    ]);
    expect(numberIn(await get(url))).toBe("2");
    expect(numberIn(await get(url, { revision: commits[0].slice(0, 8) }))).toBe("0");
    expect(results[0].tree.source("link").text).toBe("1");
    expect(() => results[0].tree.source("out")).toThrow("leads out");
  });

  it("says what is missing", async () => {
    const { url, stop } = await listen(origin().handler);
    expect(numberIn(await get(url, { tag: "old" }))).toContain(
      "repo.git old` could not be fetched: the repository has no tag",
    );
    expect(numberIn(await get(url, { revision: "--upload-pack=x" }))).toContain("has no branch or tag");
    expect(numberIn(await get(url, { commit: "a".repeat(40) }))).toContain("could not be fetched: git says");
    stop();
    newRun();
    expect(numberIn(await get(url))).toContain("cannot be reached");
  });

  it("is kept by commit, and fetched again if the entry holds anything else", async () => {
    const [{ handler, commits }, cacheFolder] = [origin(), temporaryFolder()];
    const { url, asked } = await listen(handler);
    const inNewRun = async (commit: string) => {
      newRun({ cacheFolder });
      asked.length = 0;
      return [numberIn(await get(url, { commit })), asked.length > 0];
    };
    const [first, second] = commits.map((commit) => join(cacheFolder, `git-${commit}`));
    await inNewRun(commits[0]);
    await inNewRun(commits[1]);
    expect(await inNewRun(commits[0])).toEqual(["0", false]);
    for (const wrong of [readFileSync(second), readFileSync(first).subarray(0, 100)]) {
      writeFileSync(first, wrong);
      expect(await inNewRun(commits[0])).toEqual(["0", true]);
    }
  });

  it("gets its own login, which does not follow a redirect", async () => {
    const [handler, cacheFolder] = [behindLogin(basic("x-access-token:se'cr$et"), origin().handler), temporaryFolder()];
    const home = await listen(handler);
    expect(numberIn(await get(home.url))).toContain("asks for a login");
    newRun({ credentials: `${home.host}=se'cr$et`, cacheFolder });
    expect([numberIn(await get(home.url)), readdirSync(cacheFolder)]).toEqual(["2", []]);

    const other = await listen(handler);
    const redirect = ({ url }, response) => response.writeHead(302, { location: other.url + url }).end();
    const moved = await listen(behindLogin(basic("x-access-token:se'cr$et"), redirect));
    newRun({ credentials: `${moved.host}=se'cr$et` });
    expect([(await get(moved.url)).tree, other.asked.length > 0, other.logins]).toEqual([undefined, true, []]);
  });
});
