import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder, writeFiles } from "../support/repository.ts";
import { OPENTOFU_CHANGES, rootWith } from "../terraform/opentofu-changes.ts";

test.each(OPENTOFU_CHANGES)("real OpenTofu agrees on what happens when %s", (_, base, head, fate) => {
  const folder = temporaryFolder(rootWith(base, "terraform_data", ""));
  const tofu = (...args: string[]) =>
    spawnSync("tofu", args, {
      cwd: join(folder, "ws"),
      env: { PATH: process.env.PATH, HOME: folder },
      encoding: "utf8",
    });
  tofu("get");
  expect(tofu("apply", "-auto-approve").status).toBe(0);
  writeFiles(folder, rootWith(head, "terraform_data", ""));
  tofu("get");
  const planned = (): string[] =>
    JSON.parse(tofu("show", "-json", "plan").stdout).resource_changes.flatMap(({ change }) => change.actions);
  const found = tofu("plan", "-out=plan").status === 0 ? planned() : ["error"];
  expect(found).toEqual([fate === "kept" ? "no-op" : fate]);
});
