import { expect, test } from "vitest";
import { checkOne, edit, lineOf, news, WORKSPACE } from "./workspace.ts";

const BASE = `${WORKSPACE}\ndata "coder_parameter" "tag" {\n  name    = "tag"\n  default = "24.04"\n}\n`;

test.each([
  ["data.coder_parameter.tag", "error schema-invalid"],
  ['"ubuntu:${data.coder_parameter.tag}"', "error render-error"],
])("a whole data source is no string: %s", async (image, finding) => {
  const head = edit(BASE, ['"ubuntu:24.04"', image]);
  const template = await checkOne(BASE, head);
  expect(news(template)).toEqual([finding]);
  expect(template.findings[0].line).toBe(lineOf(head, image));
});
