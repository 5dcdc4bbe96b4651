/**
 * Writes docs/comment.png: the comments that the six-template example gets, wrong and then right. The Markdown is the
 * product's own; the frame only imitates GitHub's. Needs `chromium` and an emoji font.
 */
import { execFileSync } from "node:child_process";
import { chownSync, copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import MarkdownIt from "markdown-it";
import { DEFAULT_SETTINGS } from "../src/config/settings.ts";
import { check } from "../src/flows/check.ts";
import { printComment } from "../src/report/markdown.ts";
import { openFolders } from "../src/source/open.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const TEMPLATE = "templates/devbox";
const WIDTH = 900;
const NOBODY = 65_534;

const STYLE = `
body { margin: 0; padding: 16px; font: 14px/1.5 "Noto Sans", sans-serif; color: #1f2328; background: #fff }
article { border: 1px solid #d1d9e0; border-radius: 6px; overflow: hidden }
article + article { margin-top: 16px }
header { padding: 8px 16px; color: #59636e; background: #f6f8fa; border-bottom: 1px solid #d1d9e0 }
header b { color: #1f2328 }
main { padding: 16px 16px 4px }
main > * { margin: 0 0 12px }
h3 { font-size: 17.5px; font-weight: 600 }
code { font: 85% "Liberation Mono", monospace; padding: .2em .4em; border-radius: 6px; background: #818b981f }
pre { padding: 12px 0; border-radius: 6px; background: #f6f8fa; overflow: hidden; line-height: 1.35 }
pre code { padding: 0; background: none }
pre span { display: block; padding: 0 16px }
.added { color: #116329; background: #dafbe1 }
.removed { color: #82071e; background: #ffebe9 }
.remark { color: #59636e }
table { border-collapse: collapse }
th, td { padding: 5px 13px; border: 1px solid #d1d9e0 }
tr:nth-child(2n) { background: #f6f8fa }
`;
const SIGNS: Readonly<Record<string, string>> = { "+": "added", "-": "removed", "#": "remark", "@": "remark" };

const markdown: MarkdownIt = new MarkdownIt({
  html: true,
  highlight: (text: string): string =>
    text.replace(/(.*)\n/g, (_, line) => `<span class="${SIGNS[line[0]]}">${markdown.utils.escapeHtml(line)}</span>`),
});

async function commentOn(side: string, caption: string): Promise<string> {
  const example = join(ROOT, "examples/six-templates");
  const report = await check(openFolders(join(example, "base"), join(example, side)), { settings: DEFAULT_SETTINGS });
  const template = report.templates.find(({ path }) => path === TEMPLATE);
  if (!template) throw new Error(`The example no longer changes ${TEMPLATE}.`);
  const body = markdown.render(printComment(template, report, { offerLabels: true }));
  return `<article><header><b>github-actions</b> ${caption}</header><main>${body}</main></article>`;
}

function chromium(folder: string, args: readonly string[]): string {
  // Chromium's sandbox does not start for root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const offline = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"];
  const page = pathToFileURL(join(folder, "page.html")).href;
  const noBus = { DBUS_SESSION_BUS_ADDRESS: "disabled:", DBUS_SYSTEM_BUS_ADDRESS: "disabled:" };
  const env = { PATH: process.env.PATH, HOME: folder, ...noBus };
  const options = { ...user, cwd: folder, env, encoding: "utf8", stdio: "pipe" } as const;
  return execFileSync("chromium", ["--headless", "--hide-scrollbars", ...offline, ...args, page], options);
}

const comments = [await commentOn("wrong", "commented"), await commentOn("right", "edited this after the next push")];
const measure = "<script>document.title = document.body.offsetHeight</script>";
const folder = mkdtempSync(join(tmpdir(), "template-guard-"));
try {
  const page = `<!doctype html><meta charset="utf-8"><style>${STYLE}</style><body>${comments.join("")}${measure}`;
  writeFileSync(join(folder, "page.html"), page);
  const height = /<title>(\d+)/.exec(chromium(folder, [`--window-size=${WIDTH},600`, "--dump-dom"]))?.[1];
  chromium(folder, [`--window-size=${WIDTH},${height}`, "--force-device-scale-factor=1.5", "--screenshot=comment.png"]);
  copyFileSync(join(folder, "comment.png"), join(ROOT, "docs/comment.png"));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
