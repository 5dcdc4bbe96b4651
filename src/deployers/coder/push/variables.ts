import { code } from "../../../core/wording.ts";
import type { Expression } from "../../../hcl/syntax.ts";
import type { PushRefusal } from "../../../model/push.ts";
import { argumentOf } from "../../../tools/terraform/config.ts";
import type { Template } from "../../../tools/terraform/load-template.ts";

const READ_BY_CLI = /((^|\/)terraform|\.auto)\.tfvars$/;

/** The root variables for which a push has no value. `active` is the version that Coder already has. */
export function checkVariables(template: Template, active: Template | undefined): PushRefusal[] {
  const { root, tfvars, sent, settings } = template;
  const unset = [...root.variables].flatMap(([label, variable]): PushRefusal[] => {
    // Coder has stored a value for each variable of the active version.
    if (active?.root.variables.has(label) || tfvars.has(label) || sent.has(label) || settings.variables.has(label))
      return [];
    const fallback = argumentOf(variable, "default");
    // A first push asks for the variables that were written as required, and that surprises nobody.
    if (fallback ? fallback.expression.kind !== "null" : !active) return [];
    return [
      {
        message: fallback ? "Coder takes `default = null` as no default." : "It has no default, and no stored value.",
        remedy: "Give it a default other than `null`, or name its value in the settings.",
        unless: "the pipeline gives it a value",
        range: fallback?.range ?? variable.range,
        address: `var.${label}`,
      },
    ];
  });
  const unreadable = [...tfvars.values()]
    .filter(({ body, expression }) => READ_BY_CLI.test(body.range.file.path) && isUnreadable(expression))
    .map(({ name, range }) => ({
      message: `Coder's CLI reads only strings, numbers and lists of strings from a \`.tfvars\` file, and ${code(name)} is none of these.`,
      remedy: 'Write it as a string, such as `"true"`, or move it to a `.tfvars.json` file.',
      unless: "the pipeline removes the file first",
      range,
    }));
  return [...unset, ...unreadable];
}

function isUnreadable({ kind }: Expression): boolean {
  return kind === "bool" || kind === "object";
}
