#!/usr/bin/env node
/** What the installed command runs. The bundler puts it beside the bundle of `main.ts`. */
import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import { runWithCodeCache } from "./code-cache.ts";

runWithCodeCache(dirname(realpathSync(import.meta.filename)), "main.js");
