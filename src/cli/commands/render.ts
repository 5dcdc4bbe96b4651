import { resolve } from "node:path";
import { SetupError } from "../../core/errors.ts";
import { code } from "../../core/wording.ts";
import { renderTemplate } from "../../flows/render.ts";
import { plain } from "../../report/plain.ts";
import { openTree } from "../../source/open.ts";
import { rendererOf } from "../../tools/find-templates.ts";
import type { Command } from "../command.ts";
import { printJson } from "../flags.ts";
import { CONFIG_FLAG, chosenSettings } from "../settings.ts";

export const renderCommand: Command = {
  name: "render",
  summary: "Print the Kubernetes manifests that a template plans",
  operands: ["TEMPLATE_DIR"],
  flags: [
    { name: "format", value: ["text", "yaml", "json"], help: "YAML documents (the default), or one JSON List." },
    CONFIG_FLAG,
  ],
  examples: [
    ["render templates/devbox", "See what a template creates"],
    ["render templates/devbox --format json", "The same, for a script"],
  ],
  async run(invocation, terminal) {
    const [directory = ""] = invocation.operands;
    const { tree, path } = openTree(resolve(terminal.cwd, directory), { cwd: terminal.cwd });
    if (!rendererOf(tree, path)) throw new SetupError(`There are no template files directly in ${code(directory)}.`);
    const settings = await chosenSettings(tree, invocation, terminal);
    const { manifests, errors, notes } = await renderTemplate(tree, path, settings);
    for (const note of notes) terminal.err(`Note: ${plain(note)}\n`);
    for (const { file, line, message } of errors) terminal.err(`${plain(`${file}:${line}: ${message}`)}\n`);
    // Part of a template, piped onwards, would pass for the whole.
    if (errors.length > 0) return 1;
    if (invocation.flags.get("format") === "json") {
      terminal.out(printJson({ apiVersion: "v1", kind: "List", items: manifests }));
    } else terminal.out((await import("../print-yaml.ts")).printYaml(manifests));
    return 0;
  },
};
