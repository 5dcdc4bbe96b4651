import { nameOf, parentOf } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { shortestName } from "../phrases.ts";
import type { TemplateReport } from "../report.ts";

const MAY_BE_A_TEMPLATE = /\.(tf|tofu|ya?ml)(\.json)?$/;

/** Gives each report a title that no other template of the repository has, whether or not that one changed. */
export function withTitles(templates: readonly TemplateReport[], head: Tree): TemplateReport[] {
  if (templates.length === 0) return [];
  const names = new Set(templates.map(({ path }) => nameOf(path)));
  const files = head.paths().filter((file) => MAY_BE_A_TEMPLATE.test(file));
  const directories = new Set([...templates.map(({ path }) => path), ...files.map(parentOf)]);
  const rivals = [...directories].filter((directory) => names.has(nameOf(directory)));
  const candidates = templates.map((template) => titlesFor(template, shortestName(template.path, rivals)));
  const isOwn = (title: string): boolean => candidates.filter((titles) => titles.includes(title)).length === 1;
  return templates.map((template, index) => {
    const titles = candidates[index] ?? [];
    return { ...template, title: titles.find(isOwn) ?? titles.at(-1) };
  });
}

/** The shortest first. An object that declares a deployment names it well enough: `HelmRelease/team/notes`. */
function titlesFor({ deployment, renderer }: TemplateReport, directory: string): string[] {
  if (deployment === undefined) return [directory, `${directory} (${renderer})`];
  const declared = /^[A-Z]\w+\/([^/]+\/.+)/.exec(deployment)?.[1];
  return [...(declared ? [declared, deployment] : []), `${directory} (${deployment})`];
}
