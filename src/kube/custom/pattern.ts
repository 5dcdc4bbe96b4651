import { type Context, createContext, Script } from "node:vm";
import { LIMITS } from "../../core/limits.ts";

/** Undefined when the pattern cannot be translated, or takes too long. */
export type Matcher = (pattern: string, text: string) => boolean | undefined;

/** What RE2 has and JavaScript lacks or would misread: inline flags, quoting, POSIX classes and short properties. */
const UNTRANSLATABLE = /\(\?[a-zA-Z-]|\\[QC]|\\x\{|\[:\^?[a-z]+:\]|\\[pP][^{]|\[\^?\]/;

export function compilePattern(pattern: string): RegExp | undefined {
  const [, flags = "", rest = ""] = /^(?:\^?\(\?([ims]+)\))?(.*)$/s.exec(pattern) ?? [];
  const source = (flags !== "" && pattern.startsWith("^") ? `^${rest}` : rest)
    .replaceAll("(?P<", "(?<")
    .replace(/\\./gs, (escaped) => (escaped === "\\A" ? "^" : escaped === "\\z" ? "$" : escaped));
  if (UNTRANSLATABLE.test(source)) return undefined;
  try {
    // Unicode mode refuses harmless escapes such as `\_`, so it is used only where it is needed.
    return new RegExp(source, /\\[pP]/.test(source) ? `${flags}u` : flags);
  } catch {
    return undefined;
  }
}

/** The server's patterns take linear time and JavaScript's may not, so all of one matcher's share a time limit. */
export function createMatcher(): Matcher {
  let remaining: number = LIMITS.regexMilliseconds;
  let sandbox: { script: Script; context: Context } | undefined;
  return (pattern, text) => {
    const regex = compilePattern(pattern);
    if (!regex || remaining < 1) return undefined;
    sandbox ??= { script: new Script("run()"), context: createContext() };
    sandbox.context.run = (): boolean => {
      const start = performance.now();
      const matches = regex.test(text);
      remaining -= performance.now() - start;
      return matches;
    };
    try {
      return sandbox.script.runInContext(sandbox.context, { timeout: LIMITS.regexMilliseconds });
    } catch {
      remaining = 0;
      return undefined;
    }
  };
}
