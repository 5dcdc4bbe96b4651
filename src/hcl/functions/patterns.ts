import { checkCount, checkLength, costOfSearch, joinText, spend } from "../budget.ts";
import { fail } from "../failure.ts";
import { compilePattern, type Pattern } from "../regex/compile.ts";
import { findMatches, type Match } from "../regex/match.ts";
import type { Scope } from "../scope.ts";
import { typeOf } from "../unify.ts";
import { list, NULL, object, tuple, type Value } from "../value.ts";
import { asString, type Definitions, text } from "./define.ts";

function compile(source: string, scope: Scope): Pattern {
  const pattern = compilePattern(source);
  spend(scope, pattern.size);
  return pattern;
}

/** A string without groups, a tuple for unnamed ones, an object for named ones. */
function captured({ groups }: Pattern, texts: Match["texts"]): Value {
  const [whole = NULL, ...parts] = texts.map(
    (part): Value => (part === undefined ? { ...NULL, type: "string" } : text(part)),
  );
  if (groups.length === 0) return whole;
  if (groups.every((name) => name === undefined)) return tuple(parts);
  return object(
    groups.map((name, at) => [name ?? fail("A pattern cannot mix named and unnamed groups."), parts[at] ?? NULL]),
  );
}

function replacePattern(subject: string, pattern: Pattern, replacement: string, scope: Scope): string {
  // Literal text at every third place, then a group's name without or with braces.
  const pieces = replacement.split(/\$(\$|\w+)|\$\{(\w+)\}/);
  let result = "";
  let copied = 0;
  for (const { start, end, texts } of findMatches(pattern, subject, scope)) {
    spend(scope, pieces.length >> 2);
    const expanded = pieces.map((piece: string | undefined, at) => {
      if (at % 3 === 0 || piece === undefined || piece === "$") return piece ?? "";
      return texts[/^(0|[1-9]\d*)$/.test(piece) ? Number(piece) : pattern.groups.indexOf(piece) + 1 || -1] ?? "";
    });
    result += subject.slice(copied, start) + joinText(expanded);
    copied = end;
    checkLength(result.length);
  }
  return result + subject.slice(copied);
}

function replacePlain(subject: string, part: string, replacement: string, scope: Scope): string {
  spend(scope, costOfSearch(subject, part));
  let growth = 0;
  const replace = (): string => {
    growth += replacement.length - part.length;
    checkLength(subject.length + growth);
    spend(scope, 1 / 4);
    return replacement;
  };
  return subject.replaceAll(part === "" ? /(?:)/gu : part, replace);
}

export const PATTERN_FUNCTIONS: Definitions = {
  regex: {
    parameters: ["string", "string"],
    run([source, subject], { scope }) {
      const pattern = compile(asString(source), scope);
      const [match] = findMatches(pattern, asString(subject), scope);
      return match ? captured(pattern, match.texts) : fail("The pattern does not match.");
    },
  },
  regexall: {
    parameters: ["string", "string"],
    run([source, subject], { scope }) {
      const pattern = compile(asString(source), scope);
      const elementType = typeOf(captured(pattern, ["", ...pattern.groups.map(() => "")]));
      const matches: Value[] = [];
      for (const { texts } of findMatches(pattern, asString(subject), scope)) {
        checkCount(matches.push(captured(pattern, texts)) * Math.max(1, pattern.groups.length));
      }
      return list(matches, elementType);
    },
  },
  replace: {
    parameters: ["string", "string", "string"],
    returns: "string",
    run(args, { scope }) {
      const [subject = "", part = "", replacement = ""] = args.map(asString);
      if (!/^\/.*\/$/s.test(part)) return text(replacePlain(subject, part, replacement, scope));
      return text(replacePattern(subject, compile(part.slice(1, -1), scope), replacement, scope));
    },
  },
};
