/** What is running when base does not render: the last version that did. */
import { code } from "../core/wording.ts";
import type { Gap } from "../model/gap.ts";
import { hasErrors, type Rendering } from "../model/resource.ts";
import type { Context, ReadDeployment, RenderedDeployment } from "./deployer.ts";

const MOST_VERSIONS = 10;

/** Head against base, unless head mends a broken base: then a mend could hide what else it does. */
export async function renderOnBaseline(
  read: ReadDeployment,
  context: Context,
): Promise<RenderedDeployment | undefined> {
  const rendered = await read.render();
  if (!rendered?.base || !isBroken(rendered.base) || !rendered.head || hasErrors(rendered.head)) return rendered;

  const { pair } = context;
  const { deployable } = rendered;
  const { basePath = "." } = deployable.deployment;
  const errors = rendered.base.problems.filter(({ type }) => type === "error");
  const places = [basePath, ...errors.flatMap(({ range }) => range?.file.path ?? [])];
  for (const { commit, tree } of pair.earlier?.(places, MOST_VERSIONS) ?? []) {
    if (tree.filesBelow(basePath).length === 0) {
      return amended(rendered, "Base does not render, and no earlier version did, so nothing of it is running.");
    }
    const changed = new Set([...pair.changed, ...tree.filesBelow(basePath)]);
    const older = await (await deployable.read({ ...context, pair: { ...pair, base: tree, changed } })).render();
    if (older?.base && !hasErrors(older.base)) {
      return amended(
        older,
        `Base does not render, so head is compared with ${code(commit.slice(0, 7))}, the last commit that does.`,
      );
    }
  }
  return amended(rendered, undefined, {
    reason: "Base does not render, and no earlier version that does is at hand, so what is running is not known.",
    remedy:
      "Compare head with the last version that was applied, for example with `template-guard check --base COMMIT`.",
    range: undefined,
    mayHideObjects: true,
  });
}

/** A base that only could not be read here may well have been applied. */
function isBroken(base: Rendering): boolean {
  return hasErrors(base) && !base.isUnread;
}

function amended(rendered: RenderedDeployment, note: string | undefined, ...gaps: Gap[]): RenderedDeployment {
  return {
    ...rendered,
    async plan(facts, neighbours) {
      const planned = await rendered.plan(facts, neighbours);
      const update = { ...planned.update, gaps: [...planned.update.gaps, ...gaps] };
      return { ...planned, update, notes: [...(note ? [note] : []), ...planned.notes] };
    },
  };
}
