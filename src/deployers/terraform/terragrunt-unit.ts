import { type SourceFile, startOfFile } from "../../core/source-range.ts";
import { code, listOf } from "../../core/wording.ts";
import type { Deployment } from "../../model/deployment.ts";
import type { Gap } from "../../model/gap.ts";
import { UPDATE } from "../../model/plan.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree, TreePair } from "../../source/tree.ts";
import { bareLines } from "../../tools/terraform/bare-text.ts";
import { filesOfUnit, mayDeployObjects } from "../../tools/terraform/find/terragrunt.ts";
import type { Deployable } from "../deployer.ts";

/** Terragrunt works out inputs with functions that run programs and read state, so a changed unit is a gap. */
export function terragruntUnit(deployment: Deployment): Deployable {
  const { path, basePath = path } = deployment;
  const deployable: Deployable = {
    deployment,
    async read({ pair }) {
      const [old, next] = [sourcesOf(pair.base, basePath), sourcesOf(pair.head, path)];
      const edited = [...differing(next, old), ...differing(old, next)];
      const isRemoved = next.length === 0;
      const gaps = edited[0] && !isRemoved ? [await gapFor(edited, edited[0], pair)] : [];
      const notes = isRemoved ? ["The Terragrunt unit is removed. Its objects stay in the cluster."] : [];
      const update = { scenario: UPDATE, applier: "terraform", changes: [], problems: [], gaps } as const;
      const matters = mayDeployObjects(pair.head, path) || mayDeployObjects(pair.base, basePath);
      return {
        reads: (files) => edited.some((file) => files.has(file.path)),
        render: async () =>
          matters
            ? {
                deployable,
                base: undefined,
                head: undefined,
                deletes: () => false,
                plan: async () => ({ deployment, update, others: [], baseline: () => [], notes }),
              }
            : undefined,
      };
    },
  };
  return deployable;
}

function sourcesOf(tree: Tree, unit: string): SourceFile[] {
  return filesOfUnit(tree, unit).map((path) => unlessUnreadable(() => tree.source(path)) ?? { path, text: "" });
}

function differing(files: readonly SourceFile[], others: readonly SourceFile[]): SourceFile[] {
  const meaningOf = ({ path, text }: SourceFile): string =>
    `${path}\n${path.endsWith(".hcl") ? bareLines(text).join("\n") : text}`;
  const known = new Set(others.map(meaningOf));
  return files.filter((file) => !known.has(meaningOf(file)));
}

async function gapFor(edited: readonly SourceFile[], first: SourceFile, pair: TreePair): Promise<Gap> {
  const { editedLines } = await import("../../source/edited-lines.ts");
  const files = listOf([...new Set(edited.map(({ path }) => code(path)))]);
  const [line] = editedLines(first, pair);
  const start = first.text.split("\n", (line ?? 1) - 1).reduce((length, each) => length + each.length + 1, 0);
  return {
    reason: `The change edits ${files}. Terragrunt's inputs are not evaluated, so what it does to this unit's objects is not checked.`,
    remedy: "Review a `terragrunt plan` of this unit against real state.",
    range: { ...startOfFile(first), start, end: start },
    mayHideObjects: true,
  };
}
