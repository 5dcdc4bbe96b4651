import { withoutLogins } from "../../core/mask.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import type { Gap } from "../../model/gap.ts";
import { quoteToolError } from "../../model/masking/tool-errors.ts";
import type { FetchError } from "./fetch-error.ts";

/** On these hosts, an address starts with an owner and a repository, and the rest picks a version and a file. */
const FORGES = /^(github\.com|raw\.githubusercontent\.com|bitbucket\.org|codeberg\.org)\/[^/]+\/[^/]+/;

/** Whether an address lies under one of `allowed`, or comes from the same place as one of `named`. */
export function mayFetch(address: string, allowed: readonly string[], named: () => readonly string[]): boolean {
  const place = placeOf(address);
  if (place === undefined) return false;
  const isUnder = (start: string | undefined): boolean => start !== undefined && `${place}/`.startsWith(`${start}/`);
  return allowed.map(placeOf).some(isUnder) || named().some((other) => sourceOf(placeOf(other)) === sourceOf(place));
}

/** Why there is nothing to look at, in words for the report. */
export interface NotFetched {
  readonly tree?: undefined;
  /** Whole sentences that name the address and the version. */
  readonly message: string;
  readonly remedy: string;
}

export function untrusted(address: string): NotFetched {
  return {
    message: `${code(address)} is not fetched, since neither base nor the settings name its source. What it holds is not checked.`,
    remedy: "If you trust it, add it to `remote-sources` in the settings on the base branch, or commit a copy.",
  };
}

export function failed(address: string, { message, remedy }: FetchError): NotFetched {
  return {
    message: `${code(address)} could not be fetched: ${withoutLogins(message)}. What it holds is not checked.`,
    remedy: remedy ?? "Check the address and the version, or commit a copy.",
  };
}

export function gapOf({ message, remedy }: NotFetched, range: SourceRange): Gap {
  return { reason: message, remedy, range, mayHideObjects: true };
}

export function notAllowed(address: string, range: SourceRange): Gap {
  return gapOf(untrusted(address), range);
}

export function notFetched(address: string, complaint: string, range: SourceRange): Gap {
  return {
    mayHideObjects: true,
    reason: `${code(address)} could not be fetched, so what it holds is not checked.`,
    remedy: `Make it reachable without a login, or commit a copy. The tool said: ${quoteToolError(complaint, {})}.`,
    range,
  };
}

/** `host/path`, however the address is spelled. Undefined if it might lead elsewhere than it seems to. */
function placeOf(address: string): string | undefined {
  const [location = "", query = ""] = address.replace(/^git::/i, "").split("?", 2);
  const bare = /^(https?|oci|ssh):\/\//i.test(location)
    ? location.replace(/^\w+:\/\/(git@)?/, "")
    : location.replace(/^(?:git@([\w.-]+)|(github\.com)):/, "$1$2/");
  const isPlain = /^\w[\w.-]*(:\d+)?(\/[\w.~+@/-]*)?$/.test(bare) && !/\/\.\.?(\/|$)/.test(bare);
  // Git would take such a ref for an option.
  if (!isPlain || /=(-|%2d)/i.test(query)) return undefined;
  return bare
    .toLowerCase()
    .replace(/\/+$/, "")
    .replace(/\.git$/, "");
}

function sourceOf(place: string | undefined): string | undefined {
  const repository = place?.split(/\.git\/|\/\/|\/-\//)[0];
  return repository && (FORGES.exec(repository)?.[0] ?? repository);
}
