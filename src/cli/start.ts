#!/usr/bin/env node
/** What the installed command runs. The bundler puts it beside the bundle of `main.ts`. */
import { runWithCodeCache } from "./code-cache.ts";

runWithCodeCache(import.meta.dirname, "main.js");
