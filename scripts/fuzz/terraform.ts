import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LimitError } from "../../src/core/errors.ts";
import { parseHcl } from "../../src/hcl/parse.ts";

/** The texts that only one of the parser and `terraform fmt` accepts. Terraform has no nesting limit to compare. */
export function disagreements(texts: readonly string[]): string[] {
  const refused = refusedByTerraform(texts);
  return texts.flatMap((text, index) => {
    try {
      parseHcl({ path: "input", text });
      return refused.has(index) ? [`Only Terraform refuses ${JSON.stringify(text)}`] : [];
    } catch (error) {
      if (refused.has(index) || error instanceof LimitError) return [];
      return [`Only Terraform accepts ${JSON.stringify(text)} (${error})`];
    }
  });
}

function refusedByTerraform(texts: readonly string[]): Set<number> {
  const cwd = mkdtempSync(join(tmpdir(), "template-guard-fuzz-"));
  try {
    for (const [index, text] of texts.entries()) writeFileSync(join(cwd, `${index}.tf`), text);
    const { stderr, status } = spawnSync("terraform", ["fmt", "-write=false", "-list=false", "-no-color"], {
      cwd,
      encoding: "utf8",
      maxBuffer: Number.POSITIVE_INFINITY,
      env: { ...process.env, CHECKPOINT_DISABLE: "1" },
    });
    if (status !== 0 && status !== 2) throw new Error(`terraform fmt ended with ${status}: ${stderr?.slice(0, 500)}`);
    return new Set([...stderr.matchAll(/^ {2}on (\d+)\.tf line/gm)].map((match) => Number(match[1])));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
