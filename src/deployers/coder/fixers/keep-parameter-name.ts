import { textOf } from "../../../core/source-range.ts";
import type { Fixer } from "../../../model/fixer.ts";
import { argumentOf } from "../../../tools/terraform/config.ts";
import { append, quoted } from "../../../tools/terraform/editing/edit.ts";
import { isTerraform } from "../../../tools/terraform/editing/site.ts";
import { parameterInput, parametersOf } from "../../../tools/terraform/providers/coder/parameter.ts";
import { heirOf } from "../dropped-values.ts";

/** A renamed parameter gets its `name` back, and the new wording becomes its `display_name`. */
export const keepParameterName: Fixer = ({ change }) => {
  const [before, after] = [change?.before, change?.after];
  if (!change?.cause || !isTerraform(before) || !isTerraform(after)) return [];
  const [prior, next] = [before.instance.evaluation, after.instance.evaluation];
  const [oldInputs, newInputs] = [before.trace([]).inputs, after.trace([]).inputs];
  const gone = [...parametersOf(prior).keys()].filter((name) => !parametersOf(next).has(name));
  const renames = gone.flatMap((name) => {
    const heir = oldInputs.has(parameterInput(name)) ? heirOf(name, prior, next, newInputs) : undefined;
    const written = heir && argumentOf(heir.declaration, "name");
    if (!heir || !written || written.body.json) return [];
    const { range } = written.expression;
    const restored = { range, text: quoted(name) };
    if (argumentOf(heir.declaration, "display_name")) return [restored];
    // As a paragraph of its own it realigns no other line, whose value a patch could not print.
    return [restored, append(written.body, ["", `display_name = ${textOf(range)}`])];
  });
  return renames.length > 0 ? [renames] : [];
};
