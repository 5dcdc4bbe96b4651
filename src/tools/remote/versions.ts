/** Version ranges as Helm, Flux and Argo CD read them. All three use the Go library Masterminds/semver. */
import Range from "semver/classes/range.js";
import type SemVer from "semver/classes/semver.js";
import parse from "semver/functions/parse.js";
import { code } from "../../core/wording.ts";
import { FetchError } from "./fetch-error.ts";

export type VersionTest = (version: SemVer) => boolean;

const CONDITION =
  /(!=|>=|=>|<=|=<|~>|[=<>~^])?\s*(v?[\dxX*]+(?:\.[\dxX*]+){0,2}(-[\w.-]+)?(?:\+[\w.-]+)?)(?:[\s,]+|$)/gy;

/** Far above real use. Reading a range takes time by the square of its length. */
const LONGEST_RANGE = 1024;

export function isExact(version: string): boolean {
  return /^v?\d+\.\d+\.\d+([-+][\w.+-]*)?$/.test(version);
}

export function isRange(text: string): boolean {
  return testOf(text) !== undefined;
}

/** The highest of `versions` in the range. No range means the highest that is not a pre-release. */
export function highestIn(versions: readonly string[], range: string): string {
  const test = testOf(range.trim() || "*");
  if (test === undefined) throw new FetchError(`${code(range)} is not a version or a range of versions`);
  return highestWhere(versions, test);
}

export function highestWhere(versions: readonly string[], test: VersionTest): string {
  const sorted = versions
    .flatMap((text) => {
      const version = versionOf(text);
      return version ? [{ text, version }] : [];
    })
    .sort((a, b) => b.version.compare(a.version) || b.version.compareBuild(a.version));
  const found = sorted.find(({ version }) => test(version));
  if (found) return found.text;
  const newest = sorted[0] ? ` (the newest is ${code(sorted[0].text)})` : "";
  throw new FetchError(`no such version is published${newest}`, "Correct the version, or publish it first.");
}

/** `v1.2` counts as `1.2.0`. */
export function versionOf(text: string): SemVer | undefined {
  const [, major, minor = 0, patch = 0, rest = ""] = /^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?([-+].*)?$/.exec(text) ?? [];
  return (major && parse(`${Number(major)}.${Number(minor)}.${Number(patch)}${rest}`, { loose: true })) || undefined;
}

function testOf(range: string): VersionTest | undefined {
  if (range.length > LONGEST_RANGE) return undefined;
  const groups = range.split("||").map((group) => groupTest(group.replace(/(\S+)\s+-\s+(\S+)/g, ">=$1 <=$2").trim()));
  return groups.includes(undefined) ? undefined : (version) => groups.some((test) => test?.(version));
}

/** Unlike npm, a pre-release in one condition lets in the pre-releases of every version. */
function groupTest(group: string): VersionTest | undefined {
  const conditions = [...group.matchAll(CONDITION)];
  if (group === "" || conditions.map(([text]) => text).join("") !== group) return undefined;
  const takesPrereleases = conditions.some(([, , , prerelease]) => prerelease !== undefined);
  try {
    const tests = conditions.map(([, operator = "", bound = ""]) => conditionTest(operator, bound));
    return (version) => (takesPrereleases || version.prerelease.length === 0) && tests.every((test) => test(version));
  } catch {
    return undefined;
  }
}

function conditionTest(operator: string, bound: string): VersionTest {
  const range = new Range(forNpm(operator, bound), { includePrerelease: true, loose: true });
  return (version) => range.test(version.version) !== (operator === "!=");
}

/** The same condition as npm's library spells it. `!=` becomes `=`, since that has none. */
function forNpm(operator: string, bound: string): string {
  if (operator.startsWith("~") && /^v?0\.0\.0(-|$)/.test(bound)) return "*";
  const [, numbers = "", prerelease = ""] = /^([^-+]*)(-.*)?/.exec(bound) ?? [];
  // npm takes a pre-release only after three numbers. With a short version, it lets in all of them anyway.
  const isFull = /^v?\d+\.\d+\.\d+$/.test(numbers);
  return ({ "=>": ">=", "=<": "<=", "!=": "=" }[operator] ?? operator) + numbers + (isFull ? prerelease : "");
}
