import { writeFileSync } from "node:fs";
import { generatedFiles, ROOT } from "./sections.ts";

for (const [path, text] of await generatedFiles()) writeFileSync(ROOT + path, text);
