/**
 * `workspaces.ts` serves a stand-in for Coder with 5,000 workspaces on 20 versions, and prints its address and how many
 * of them a renamed disk parameter hits. It is a process of its own, so that its memory is not measured.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CoderStandIn } from "../coder-stand-in/serve.ts";
import { EXAMPLE } from "./repositories.ts";

const [VERSIONS, EACH, DEFAULT_DISK] = [20, 250, 20];
const read = (name: string): string => readFileSync(join(EXAMPLE, "right/templates/java", name), "utf8");

const coder = await new CoderStandIn().start();
let affected = 0;
for (let number = 0; number < VERSIONS; number++) {
  const files = { "main.tf": `${read("main.tf")}# Version ${number}\n`, "parameters.tf": read("parameters.tf") };
  const version = coder.deploy("java", files);
  for (let index = 0; index < EACH; index++) {
    // No two have the same names or the same memory, and there are 25 sizes of disk.
    const id = number * EACH + index;
    const disk = 10 + 5 * (index % 25);
    const owner = `${["ann", "Bernard", "c-d-ellis", "7of9"][id % 4]}${"x".repeat(id % 13)}${id}`;
    coder.seed(version, owner, `${["dev", "my-Project"][(id >> 2) % 2]}${"y".repeat(id % 7)}${id}`, {
      disk: `${disk}`,
      memory: `${id + 1}`,
    });
    if (disk > DEFAULT_DISK) affected++;
  }
}
console.log(JSON.stringify({ url: coder.url, workspaces: { total: VERSIONS * EACH, affected } }));
