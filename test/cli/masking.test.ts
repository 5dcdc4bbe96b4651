import { expect, test } from "vitest";
import { code } from "../../src/core/wording.ts";
import { maskedFile } from "../../src/model/masking/source.ts";
import { quoteToolError } from "../../src/model/masking/tool-errors.ts";

test.each([
  ["https://me:p@ss/word@example.com/a", "https://***@example.com/a"],
  ["https://token@example.com/a?ref=v1&anything=abc", "https://***@example.com/a?ref=v1&anything=***"],
  ["me:word@tcp(db)/app", "***@tcp(db)/app"],
  ["ssh://git@example.com/a", "ssh://git@example.com/a"],
  ["oci://example.com:5000/a:1@sha256:ab", "oci://example.com:5000/a:1@sha256:ab"],
  ["app:1@sha256:ab", "app:1@sha256:ab"],
])("a message quotes %s as %s", (text, shown) => expect(code(text)).toBe(`\`${shown}\``));

test.each([
  [
    "a.tf",
    'container {\n  image = "app:1"\n  args  = ["word", var.a]\n}',
    '  image = "app:1"\n  args  = ["****", var.a]',
  ],
  ["a.tf", 'locals {\n  a = "word-${var.b}" # word\n}', '  a = "*****${var.b}" # ****'],
  ["a.tf", 'locals {\n  a = word"\n}', '  a = ****"'],
  ["a.yaml", "metadata:\r\n  name: a\r\ndata:\r\n  name: word\r\n", "  name: a\r\ndata:\r\n  name: ****\r\n"],
  ["a.yaml", 'a: {{ .Values.a | default "word" }}', 'a: {{ .Values.a | default "****" }}'],
  ["a.tf", 'env {\n  name = "A"  value = "word"\n}', '"A"  ***** = "****"'],
  ["a.tf", 'env = [{ name = ["A", value = "word" }]', '"****" }]'],
  ["a.tf", 'metadata {\n  name = "a"\n  name = "word"\n}', 'name = "a"\n  name = "****"'],
  ["a.yaml", "metadata:\n  name: a\n  name: word\n", "name: a\n  name: ****"],
  ["a.yaml", "env:\n- name: A\n- name: B\n- name: C=word\n", "name: B\n- name: C=****"],
  ["a.yaml", "args:\n  - word: more\n", "- **********"],
  ["a.env", "A=word", "******"],
])("in %s, %j is masked in place", (path, text, shown) => {
  const masked = maskedFile({ path, text });
  expect(masked).toContain(shown);
  expect(masked).toHaveLength(text.length);
});

test("a tool's error keeps its wording and the keys, and loses the values", () => {
  const files = [
    { path: "kustomization.yaml", text: "secretGenerator:\n  - name: db\n    literals: [user=correct horse]\n" },
  ];
  expect(quoteToolError("secret db: literal sources [user=correct horse]: line 3, expected key=value", { files })).toBe(
    "`secret db: literal sources [***]: line 3, expected key=value`",
  );
});
