/** One commit of a remote git repository. Nothing is checked out, so no filter, hook or submodule runs. */
import { readFile } from "node:fs/promises";
import { code } from "../../core/wording.ts";
import { recordsOf } from "../../source/git.ts";
import { kindOfMode } from "../../source/snapshot.ts";
import type { Tree } from "../../source/tree.ts";
import { type Entry, requireFewEnough, treeOf } from "./archive.ts";
import { Cache } from "./cache.ts";
import { FetchError, UnreachableError } from "./fetch-error.ts";
import { webAddress } from "./http.ts";
import { type ScratchGit, withGit } from "./run-git.ts";
import type { Session } from "./session.ts";
import type { Fetched, GitSource } from "./sources.ts";
import { highestIn, isRange } from "./versions.ts";

const COMMIT = /^[0-9a-f]{40}$/;
const SHORT_COMMIT = /^[0-9a-f]{7,39}$/;

/** Commit ids by the full name of a ref. */
type Refs = ReadonlyMap<string, string>;

export async function repositoryFrom(session: Session, source: GitSource): Promise<Fetched> {
  const url = overHttp(source.url);
  const [version, commit] = await resolve(session, url, source);
  const tree = await session.once(["commit", url, commit], () => treeAt(session, url, commit));
  return { tree, version, digest: commit };
}

function overHttp(address: string): URL {
  const bare = address.replace(/^git::/i, "").replace(/\?.*/s, "");
  if (/^https?:\/\//i.test(bare)) return webAddress(bare);
  const place = /^ssh:\/\//i.test(bare) ? bare.replace(/^ssh:\/\/(?:git@)?([^/:]+)(:\d+)?/i, "$1") : bare;
  return webAddress(`https://${place.replace(/^(?:git@([\w.-]+)|(github\.com)):/, "$1$2/")}`);
}

async function resolve(session: Session, url: URL, source: GitSource): Promise<[version: string, commit: string]> {
  const { commit, revision, ref, semver, tag, branch } = source;
  const given = commit || revision || ref;
  if (given && COMMIT.test(given)) return [given, given];
  const other = given || (semver || tag || branch ? "" : "HEAD");
  const refs = await refsOf(session, url, /^(HEAD$|refs\/(?!heads\/|tags\/)[\w./-]+$)/.test(other) ? other : undefined);
  const found = (name: string, ...starts: string[]): [string, string] | undefined => {
    const id = starts.map((start) => refs.get(start + name)).find((each) => each !== undefined);
    return id === undefined ? undefined : [name, id];
  };
  const inRange = (range: string): [string, string] | undefined => {
    const tags = [...refs.keys()].flatMap((name) => /^refs\/tags\/(.*)/.exec(name)?.[1] ?? []);
    return found(highestIn(tags, range), "refs/tags/");
  };
  const missing = (kind: string, name: string): never => {
    throw new FetchError(`the repository has no ${kind} ${code(name)}`);
  };
  if (given) {
    const named = found(given, "", "refs/tags/", "refs/heads/");
    if (named) return named;
    if (SHORT_COMMIT.test(given)) return [given, await fullCommit(session, url, given, refs)];
    return (given === revision && isRange(given) ? inRange(given) : undefined) ?? missing("branch or tag", given);
  }
  if (semver) return inRange(semver) ?? missing("tag in", semver);
  if (tag) return found(tag, "refs/tags/") ?? missing("tag", tag);
  return branch
    ? (found(branch, "refs/heads/") ?? missing("branch", branch))
    : (found("HEAD", "") ?? missing("default branch", "HEAD"));
}

/** The branches and tags, or else the one `other` ref. A forge has one for each pull request too, so not all at once. */
function refsOf(session: Session, url: URL, other?: string): Promise<Refs> {
  const args = other === undefined ? ["--heads", "--tags", "--", url.href] : ["--", url.href, other];
  return session.once(["refs", args], async () => {
    const text = await session.contact(url, () =>
      withGit(session, url, (git) => git.run(["ls-remote", ...args], { isFirstContact: true })),
    );
    // An annotated tag is listed again with `^{}` and the commit that it points at, and that line wins.
    const lines = text.toString().matchAll(/^([0-9a-f]{40})\t(.*?)(?:\^\{\})?$/gm);
    return new Map([...lines].map(([, id = "", name = ""]) => [name, id]));
  });
}

/** A server cannot be asked for an abbreviated id, so it is looked for in the history. */
async function fullCommit(session: Session, url: URL, start: string, refs: Refs): Promise<string> {
  const history = (): Promise<string[]> =>
    withGit(session, url, async (git) => {
      await git.run(["fetch", "--quiet", "--tags", "--", url.href, "+refs/heads/*:refs/remotes/origin/*"]);
      return (await git.run(["rev-list", "--all"])).toString().split("\n");
    });
  const matches = (id: string): boolean => id.startsWith(start);
  const commit = [...refs.values()].find(matches) ?? (await session.once(["history", url], history)).find(matches);
  if (commit === undefined) throw new FetchError(`the repository has no branch, tag or commit ${code(start)}`);
  return commit;
}

async function treeAt(session: Session, url: URL, commit: string): Promise<Tree> {
  const cache = new Cache(session, url);
  const pack = await cache.read(`git-${commit}`);
  // Git works out each object's id from its content, so a pack that yields this commit's files is genuine.
  const kept =
    pack &&
    (await withGit(session, url, async (git) => {
      await git.run(["index-pack", "--stdin"], { input: pack });
      return filesAt(git, commit);
    }).catch(() => undefined));
  if (kept) return kept;

  const refs = await refsOf(session, url);
  return withGit(session, url, async (git) => {
    const fetch = (...args: string[]): Promise<Buffer> => git.run(["fetch", "--quiet", "--no-tags", ...args]);
    await fetch("--depth=1", "--", url.href, commit).catch((error: unknown) => {
      // A server of plain files has no shallow fetches, and an old one gives out only what a ref points at.
      if (error instanceof UnreachableError || !/shallow|unadvertised/.test(String(error))) throw error;
      return fetch("--", url.href, ...refs.keys());
    });
    const tree = await filesAt(git, commit);
    const [file, ...others] = git.packs();
    if (file !== undefined && others.length === 0) await cache.write(`git-${commit}`, await readFile(file));
    return tree;
  });
}

async function filesAt(git: ScratchGit, commit: string): Promise<Tree> {
  const listed = recordsOf((await git.run(["ls-tree", "-r", "-z", commit])).toString()).flatMap((record) => {
    const [kind, tab] = [kindOfMode(record), record.indexOf("\t")];
    return kind ? [{ kind, id: record.slice("100644 blob ".length, tab), path: record.slice(tab + 1) }] : [];
  });
  requireFewEnough(listed.length);
  const blobs = await git.run(["cat-file", "--batch"], { input: listed.map(({ id }) => `${id}\n`).join("") });
  const entries = new Map<string, Entry>();
  let at = 0;
  for (const { kind, path } of listed) {
    const start = blobs.indexOf("\n", at) + 1;
    const size = / blob (\d+)\n$/.exec(blobs.toString("latin1", at, start))?.[1];
    if (size === undefined) throw new FetchError(`the file ${code(path)} did not arrive`);
    at = start + Number(size) + 1;
    entries.set(path, { kind, content: blobs.subarray(start, at - 1) });
  }
  return treeOf(entries);
}
