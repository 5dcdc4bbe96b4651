/** The `index.yaml` of an HTTP chart repository. */

import { FAILSAFE_SCHEMA, load } from "js-yaml";
import { type Json, listAt, stringAt } from "../../core/json.ts";
import { memoized } from "../../core/memo.ts";
import { code } from "../../core/wording.ts";
import { FetchError } from "./fetch-error.ts";
import { download, webAddress } from "./http.ts";
import type { Session } from "./session.ts";

export interface Published {
  readonly version: string;
  /** Of the archive. Some indexes give none. */
  readonly digest: string | undefined;
  /** It may be relative to the repository. */
  readonly address: string;
}

interface Index {
  readonly text: string;
}

export function publishedIn(session: Session, repository: URL, name: string): Promise<Published[]> {
  return session.once(["versions", repository, name], async () => {
    const index = await session.once(["index", repository], async () => {
      const { body } = await download(session, webAddress("index.yaml", repository), { compressed: true });
      return { text: body.toString() };
    });
    return publishedBy(index, name);
  });
}

export function publishedBy(index: Index, name: string): Published[] {
  const content = parsed(partFor(index.text, name)) ?? parsedWhole(index);
  if (content === undefined) throw new FetchError("the repository's `index.yaml` is not valid YAML");
  const published = listAt(content, ["entries", name]).flatMap((entry) => {
    const [version, address] = [stringAt(entry, ["version"]), stringAt(entry, ["urls", 0])];
    const digest = /^(?:sha256:)?([0-9a-f]{64})$/.exec(stringAt(entry, ["digest"]) ?? "")?.[1];
    return version && address ? [{ version, address, digest: digest && `sha256:${digest}` }] : [];
  });
  if (published.length === 0) throw new FetchError(`the repository has no chart ${code(name)}`);
  return published;
}

const parsedWhole = memoized(({ text }: Index) => parsed(text));

/** A public index runs to tens of megabytes. Laid out as Helm writes it, one chart's part can be read alone. */
function partFor(index: string, name: string): string {
  const start = index.indexOf(`\n  ${name}:\n`);
  if (start === -1 || !/^entries:$/m.test(index.slice(0, start))) return "";
  const nextKey = /\n(?: {2})?[^\s#-]/g;
  nextKey.lastIndex = start + 1;
  return `entries:${index.slice(start, nextKey.exec(index)?.index)}\n`;
}

/** Every scalar stays text, so that the version `1.10` is not `1.1`. */
function parsed(text: string): Json | undefined {
  try {
    return load(text, { schema: FAILSAFE_SCHEMA, json: true }) as Json | undefined;
  } catch {
    return undefined;
  }
}
