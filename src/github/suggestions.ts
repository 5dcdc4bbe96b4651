import { code } from "../core/wording.ts";
import { prose, suggestionBlock } from "../report/markdown-escape.ts";
import { type Offer, offersOf } from "../report/patches.ts";
import type { Report } from "../report/report.ts";
import { digest, type Owned, type Ownership, removeRepeats } from "./ownership.ts";
import { type ChangedFile, placePatch, type Suggestion } from "./placement.ts";
import type { Pull } from "./pulls.ts";

const MOST_PATCHES = 10;
const MOST_BYTES = 60_000;

/** A file's text in the commit that was checked. */
export type ReadText = (path: string) => string | undefined;

/** Posts one review with the patches that fit in the diff and that no earlier run has suggested. */
export async function suggest(pull: Pull, ownership: Ownership, report: Report, read: ReadText): Promise<void> {
  const offers = offersOf(report.templates.flatMap(({ findings }) => findings));
  if (offers.length === 0) return;
  const { api, repository } = pull.client;
  const query = { ...repository, pull_number: pull.number };
  const listOurs = async (): Promise<Owned[]> =>
    ownership.oursAmong(await api.paginate(api.pulls.listReviewComments, { ...query, per_page: 100 }));
  const hasPosted = await pull.client.persist(async () => {
    const files = await api.paginate(api.pulls.listFiles, { ...query, per_page: 100 });
    const posted = new Set((await listOurs()).map(({ key }) => key));
    const fileAt = (path: string): ChangedFile | undefined => {
      const diff = files.find(({ filename }) => filename === path)?.patch;
      return diff === undefined ? undefined : { diff, text: read(path) ?? "" };
    };
    const comments = offers
      .filter((offer) => !posted.has(keyOf(offer)))
      .map((offer) => reviewComments(offer, placePatch(offer.patch, fileAt), ownership.marker(keyOf(offer))))
      .filter((parts) => parts.length > 0 && parts.every(({ body }) => Buffer.byteLength(body) <= MOST_BYTES))
      .slice(0, MOST_PATCHES)
      .flat();
    if (comments.length === 0) return false;
    await pull.requireCurrent();
    const body = "template-guard checked the change again with each of these fixes applied.";
    await api.pulls.createReview({ ...query, commit_id: pull.place.commit, event: "COMMENT", body, comments });
    return true;
  });
  if (!hasPosted) return;
  // Another run on this commit may have posted the same review meanwhile.
  const remove = (id: number): Promise<unknown> => api.pulls.deleteReviewComment({ ...repository, comment_id: id });
  await removeRepeats(pull.client, await pull.client.persist(listOurs), ({ body }) => body, remove);
}

/** Without line numbers, which a later push may shift. */
function keyOf({ patch }: Offer): string {
  return digest(JSON.stringify(patch.edits.map(({ file, removed, added }) => [file, removed, added])));
}

interface ReviewComment {
  readonly path: string;
  readonly body: string;
  readonly line: number;
  readonly side: "RIGHT";
  readonly start_line?: number;
  readonly start_side?: "RIGHT";
}

function reviewComments({ finding }: Offer, parts: readonly Suggestion[], marker: string): ReviewComment[] {
  return parts.map(({ file, first, last, lines }, index) => {
    const batch = parts.length === 1 ? "" : ` Part ${index + 1} of ${parts.length}: commit them as one batch.`;
    const lead = `**Fix for ${prose(code(finding.rule))}:** ${prose(finding.remedy)}${batch}`;
    const range = first === last ? {} : { start_line: first, start_side: "RIGHT" as const };
    return { path: file, line: last, side: "RIGHT", ...range, body: `${marker}${lead}\n\n${suggestionBlock(lines)}` };
  });
}
