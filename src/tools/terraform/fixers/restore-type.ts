import { staticPath } from "../../../hcl/references.ts";
import type { Block } from "../../../hcl/syntax.ts";
import type { Fixer } from "../../../model/fixer.ts";
import { entryIn, wholeBlock } from "../editing/containers.ts";
import { quoted, remove } from "../editing/edit.ts";
import { mentionsOf } from "../editing/references.ts";
import { siteOf } from "../editing/site.ts";

/** The provider cannot move an object to another type, not even to its `_v1` twin, so the old type comes back. */
export const restoreType: Fixer = ({ change }) => {
  const [old, site] = [siteOf(change?.before), siteOf(change?.after ?? change?.successor)];
  if (!old || !site || old.resource.type === site.resource.type) return [];
  const { module, resource } = site;
  const { name } = old.resource;
  const movesHere = ({ type, body }: Block): boolean => {
    const to = entryIn(body, "to")?.expression;
    return type === "moved" && to !== undefined && staticPath(to)?.slice(0, 2).join(".") === resource.name;
  };
  return [
    [
      { range: resource.range, text: `resource ${name.split(".").map(quoted).join(" ")}` },
      ...mentionsOf(resource.name, module).map(({ range }) => ({ range, text: name })),
      ...module.blocks.filter(movesHere).map((block) => remove(wholeBlock(block))),
    ],
  ];
};
