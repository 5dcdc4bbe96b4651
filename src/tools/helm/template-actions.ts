/** One `{{ … }}` of a Go template, whose comments and strings may hold braces. */
export const ACTION =
  /\{\{-? ?\/\*[\s\S]*?(?:\*\/\s*-?\}\}|$)|\{\{(?:"(?:[^"\\\n]|\\.)*"|`[^`]*`|[^"`{}]+(?![^"`{}]))*\}\}/g;

export const LOOKUP = /(?<![\w.$])lookup\b/;
export const REVISION = releaseField("Revision");
export const IS_INSTALL = releaseField("IsInstall");

const QUOTED_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"|`[^`]*`|\/\*[\s\S]*?(?:\*\/|$))/;

/** A whole reference to a field of `.Release`, from whichever variable it starts. */
function releaseField(name: string): RegExp {
  return new RegExp(String.raw`(?<![\w.$)])(\$\w*)?(\.\w+)*\.Release\.${name}\b`, "g");
}

/** For a match of `ACTION`. */
export function isComment(action: string): boolean {
  return /^\{\{-? ?\/\*/.test(action);
}

/** The code in a file's actions, without strings and comments. Values count too, since `tpl` may run them. */
export function actionsIn(path: string, content: Uint8Array | string): string {
  if (/\.tgz$|(^|\/)(crds\/[^/]*|NOTES\.txt)$/.test(path)) return "";
  const actions = textOfContent(content).match(ACTION) ?? [];
  return actions
    .map((action) =>
      action
        .split(QUOTED_OR_COMMENT)
        .filter((_, index) => index % 2 === 0)
        .join(" "),
    )
    .join("\n");
}

/** Rewrites the code in actions, and leaves their strings and all other text alone. */
export function editActions(text: string, edit: (code: string) => string): string {
  return text.replace(ACTION, (action) =>
    action
      .split(QUOTED_OR_COMMENT)
      .map((part, index) => (index % 2 === 0 ? edit(part) : part))
      .join(""),
  );
}

/** Rewrites each call `NAME a b` as `list a b | PIPELINE`, which may stand wherever the call did. */
export function pipeCalls(text: string, name: RegExp, pipeline: string): string {
  const signs = new RegExp(`${QUOTED_OR_COMMENT.source}|${name.source}|[()|]|(?:\\s-)?\\}\\}$`, "g");
  return text.replace(ACTION, (action) => {
    // For each open bracket, whether the command that is being read in it is such a call.
    const isCall = [false];
    return action.replace(signs, (sign, quoted) => {
      if (quoted !== undefined) return sign;
      if (sign === "(") {
        isCall.push(false);
        return sign;
      }
      const [wasCall, begins] = [isCall.pop(), name.test(sign)];
      if (sign !== ")") isCall.push(begins);
      if (begins) return "list";
      return wasCall ? ` | ${pipeline} ${sign}` : sign;
    });
  });
}

export function textOfContent(content: Uint8Array | string): string {
  return typeof content === "string" ? content : new TextDecoder().decode(content);
}

export function callsLookup(files: ReadonlyMap<string, Uint8Array | string>): boolean {
  return [...files].some(([path, content]) => LOOKUP.test(actionsIn(path, content)));
}

/** The templates of a packed dependency are not read, so they may do anything. */
export function hasArchive(files: ReadonlyMap<string, unknown>): boolean {
  return [...files.keys()].some((path) => path.endsWith(".tgz"));
}
