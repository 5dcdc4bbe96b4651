/** What is running when base cannot have been applied: the last version that could. */
import { startsWith } from "../core/json.ts";
import { code } from "../core/wording.ts";
import { SELECTOR } from "../model/change-queries.ts";
import type { Gap } from "../model/gap.ts";
import type { Operation, PlannedDeployment } from "../model/plan.ts";
import { hasErrors, type Rendering } from "../model/resource.ts";
import type { Context, ReadDeployment, RenderedDeployment } from "./deployer.ts";
import { pointedAtEdit } from "./edited-input.ts";

const MOST_VERSIONS = 10;

/** Head against base, unless base cannot be what is running. A mend could otherwise hide what else it does. */
export async function renderOnBaseline(
  read: ReadDeployment,
  context: Context,
): Promise<RenderedDeployment | undefined> {
  const rendered = await againstRunning(read, context);
  return rendered && { ...rendered, reads: (files, side) => read.reads(files, side) };
}

async function againstRunning(read: ReadDeployment, context: Context): Promise<RenderedDeployment | undefined> {
  const rendered = await read.render();
  if (!rendered?.base || !rendered.head || hasErrors(rendered.head)) return rendered;
  if (!isBroken(rendered.base)) return withAcceptedSelectors(pointedAtEdit(rendered, read, context.pair), context);

  const errors = rendered.base.problems.filter(({ type }) => type === "error");
  for await (const { commit, older } of earlierVersions(
    rendered,
    errors.flatMap(({ range }) => range?.file.path ?? []),
    context,
  )) {
    if (!older)
      return amended(rendered, "Base does not render, and no earlier version did, so nothing of it is running.");
    if (older.base && !hasErrors(older.base)) {
      return amended(older, `Base does not render, so head is compared with ${commit}, the last commit that does.`);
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

/**
 * A selector that the server refuses in base was never applied, but an earlier one may have been. Only history tells a
 * mend from the second half of a selector change.
 */
function withAcceptedSelectors(rendered: RenderedDeployment, context: Context): RenderedDeployment {
  const mendsSelector = ({ update }: PlannedDeployment<Operation>): boolean =>
    update.changes.some(({ fields }) =>
      fields.some(({ effect, path }) => effect === "mended" && startsWith(path, SELECTOR)),
    );
  return {
    ...rendered,
    async plan(facts, neighbours) {
      const planned = await rendered.plan(facts, neighbours);
      if (!mendsSelector(planned)) return planned;
      for await (const { commit, older } of earlierVersions(rendered, [], context)) {
        if (!older) break;
        const again = older.base && !hasErrors(older.base) ? await older.plan(facts, neighbours) : undefined;
        if (!again || mendsSelector(again)) continue;
        const note = `A selector in base is refused, so head is compared with ${commit}, the last commit without that.`;
        return { ...again, notes: [note, ...again.notes] };
      }
      return planned;
    },
  };
}

/** Head against each earlier version, newest first. `older` is unset at the point where the template did not exist yet. */
async function* earlierVersions(
  { deployable }: RenderedDeployment,
  files: readonly string[],
  context: Context,
): AsyncGenerator<{ readonly commit: string; readonly older?: RenderedDeployment }> {
  const { pair } = context;
  const { basePath = "." } = deployable.deployment;
  for (const { commit, tree } of pair.earlier?.([basePath, ...files], MOST_VERSIONS) ?? []) {
    const own = tree.filesBelow(basePath);
    const earlier = { ...pair, base: tree, changed: new Set([...pair.changed, ...own]) };
    const older = own.length > 0 ? await (await deployable.read({ ...context, pair: earlier })).render() : undefined;
    if (older || own.length === 0) yield { commit: code(commit.slice(0, 7)), older };
  }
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
