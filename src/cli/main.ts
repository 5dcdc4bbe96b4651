import { run } from "./run.ts";

const { stdout, stderr, env } = process;

// A reader such as `head` may leave early, which does not change the verdict.
stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  stderr.write(`template-guard: The output could not be written (${error.code}).\n`);
  process.exit(2);
});

// Calling `process.exit` here would cut off output that a pipe has not taken yet.
void run(process.argv.slice(2), {
  cwd: process.cwd(),
  env,
  color: env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : stdout.isTTY === true && stdout.hasColors(),
  out: (text) => stdout.write(text),
  err: (text) => stderr.write(text),
}).then((code) => {
  process.exitCode = code;
});
