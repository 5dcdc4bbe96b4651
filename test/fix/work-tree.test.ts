import * as fs from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { writeRewrites } from "../../src/fix/work-tree.ts";
import { temporaryFolder } from "../support/repository.ts";

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, writeFileSync: vi.fn(real.writeFileSync), renameSync: vi.fn(real.renameSync) };
});
const real = await vi.importActual<typeof fs>("node:fs");
afterEach(() => vi.resetAllMocks());

const OLD = { "a.tf": "old a\n", "b.tf": "old b\n" };
const REWRITES = Object.entries(OLD).map(([path, before]) => ({ path, before, after: before.replace("old", "new") }));

const contentOf = (root) =>
  Object.fromEntries(fs.readdirSync(root).map((name) => [name, fs.readFileSync(join(root, name), "utf8")]));
const failure = (code) => Object.assign(new Error(code), { code });

it("writes every file, keeps its mode and leaves nothing beside it", () => {
  const root = temporaryFolder(OLD);
  fs.chmodSync(join(root, "a.tf"), 0o775);
  fs.chmodSync(join(root, "b.tf"), 0o640);
  writeRewrites(root, REWRITES);
  expect(contentOf(root)).toEqual({ "a.tf": "new a\n", "b.tf": "new b\n" });
  expect(Object.keys(OLD).map((name) => fs.statSync(join(root, name)).mode & 0o777)).toEqual([0o775, 0o640]);
});

it.each([0, 1, 2, 3])("changes nothing when the disk fills after %i writes", (writes) => {
  const root = temporaryFolder(OLD);
  let left = writes;
  vi.mocked(fs.writeFileSync).mockImplementation((file, text: string) => {
    real.writeFileSync(file, left > 0 ? text : text.slice(0, 2));
    if (left-- <= 0) throw failure("ENOSPC");
  });
  expect(() => writeRewrites(root, REWRITES)).toThrow("(ENOSPC). No file was changed.");
  expect(contentOf(root)).toEqual(OLD);
});

it("puts the first file back when the second cannot be replaced", () => {
  const root = temporaryFolder(OLD);
  vi.mocked(fs.renameSync).mockImplementation((from, to: string) => {
    if (to.endsWith("b.tf")) throw failure("EBUSY");
    real.renameSync(from, to);
  });
  expect(() => writeRewrites(root, REWRITES)).toThrow("`b.tf` cannot be edited (EBUSY). No file was changed.");
  expect(contentOf(root)).toEqual(OLD);
});

it("keeps the old text of a file that cannot be put back", () => {
  const root = temporaryFolder(OLD);
  vi.mocked(fs.renameSync)
    .mockImplementationOnce(real.renameSync)
    .mockImplementation(() => {
      throw failure("EIO");
    });
  expect(() => writeRewrites(root, REWRITES)).toThrow("`a.tf` was changed, and its old text is in");
  expect(Object.values(contentOf(root)).sort()).toEqual(["new a\n", "old a\n", "old b\n"]);
});

it.each(Object.keys(OLD))("refuses when %s was saved after it was read", (name) => {
  const saved = { ...OLD, [name]: "saved meanwhile\n" };
  const root = temporaryFolder(saved);
  expect(() => writeRewrites(root, REWRITES)).toThrow("is not the one that was checked");
  expect(contentOf(root)).toEqual(saved);
});
