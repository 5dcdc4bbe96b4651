import { expect, test } from "vitest";
import { showText } from "../../src/core/symbolic.ts";
import { substitute } from "../../src/deployers/flux/substitute.ts";

const values = { APP: "my-app", N: "3", ON: "true", EMPTY: "", quote: '"' };

test.each([
  ["${APP}-data", "my-app-data"],
  ["${MISSING:=5Gi} ${EMPTY:-x} ${APP:=y}", "5Gi x my-app"],
  ["${MISSING:=${APP}}", "my-app"],
  ["a${MISSING}b", "ab"],
  ["${APP:3} ${APP:0:2} ${APP/-/_} ${APP//p/b}", "app my my_app my-abb"],
  ["$APP $${APP}", "$APP ${APP}"],
  ["${N}", 3],
  ["${ON}", true],
  ["v${N}", "v3"],
  ["${quote}${N}${quote}", "3"],
  ["${constructor}", ""],
])("%s becomes %j", (text, filled) => {
  expect(substitute(text, { values, isIncomplete: false }, new Map())).toBe(filled);
});

test("a variable that a source outside the repository may set stays unknown, unless the settings give it", () => {
  const open = { values, isIncomplete: true };
  expect(showText(String(substitute("${APP}-${SIZE:=1}", open, new Map())))).toBe("my-app-${SIZE}");
  expect(substitute("${SIZE:=1}Gi", open, new Map([["SIZE", 5]]))).toBe("5Gi");
});
