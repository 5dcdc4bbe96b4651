import { expect, test } from "vitest";
import { cli } from "../support/cli.ts";
import { PLANTED, PLANTED_TEMPLATES, plantedFiles } from "../support/planted.ts";
import { temporaryRepository } from "../support/repository.ts";

const FORMATS = ["text", "json", "markdown", "sarif"];

function changed() {
  const { directory, write } = temporaryRepository(plantedFiles("base"));
  write(plantedFiles("head"));
  return directory;
}

test("every change with a planted secret fails, so that there is something to print", async () => {
  const { templates } = JSON.parse((await cli(changed(), "check --format json")).out);
  expect(templates.filter(({ verdict }) => verdict !== "failed")).toEqual([]);
  expect(templates).toHaveLength(PLANTED_TEMPLATES);
});

test.each(
  ["check", "audit", "audit --selector app=x"].flatMap((line) => FORMATS.map((format) => `${line} --format ${format}`)),
)("%s prints no secret", async (line) => {
  const { status, out, err } = await cli(changed(), line);
  expect(status, err).toBe(1);
  expect(`${out}${err}`.split("\n").filter((text) => PLANTED.test(text))).toEqual([]);
});
