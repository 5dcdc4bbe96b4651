import type { Path } from "../../core/json.ts";
import { textOf } from "../../core/source-range.ts";
import { insertAt, type Splice } from "../fixer.ts";
import { childIn, entryIn } from "../hcl/containers.ts";
import { append, literalOf } from "../hcl/edit.ts";
import { followingClaim } from "./references.ts";
import { entryAt, type Site } from "./site.ts";

/** Ways to keep these fields of a claim as they are, the narrowest first, so that it can still grow. */
export function guardsFor(site: Site, paths: readonly Path[]): Splice[][] {
  const fields = [...new Set(paths.map((path) => argumentAt(site, path)))];
  const narrow = fields.length > 0 && fields.every((each) => each !== undefined) ? [fields] : [];
  const followers = followingClaim(site);
  return [...narrow, "all" as const].map((ignored) => [ignoring(site, ignored), ...followers]);
}

/** `metadata[0].name` */
function argumentAt(site: Site, path: Path): string | undefined {
  const [block] = path;
  const argument = childIn(site.body, String(block)) && entryAt(site, path.slice(0, 2))?.name;
  return argument ? `${block}[0].${argument}` : undefined;
}

function ignoring({ body }: Site, ignored: readonly string[] | "all"): Splice {
  const value = ignored === "all" ? ignored : `[${ignored.join(", ")}]`;
  const lifecycle = childIn(body, "lifecycle");
  const list = entryIn(lifecycle, "ignore_changes")?.expression;
  if (!lifecycle) return append(body, ["", `lifecycle ${literalOf([`ignore_changes = ${value}`])}`]);
  if (!list) return append(lifecycle, [`ignore_changes = ${value}`]);
  const last = list.kind === "tuple" ? list.items.at(-1) : undefined;
  if (!last || ignored === "all") return { range: list.range, text: value };
  const separator = textOf(list.range).includes("\n") ? ",\n" : ", ";
  return insertAt(last.range, last.range.end, ignored.map((each) => separator + each).join(""));
}
