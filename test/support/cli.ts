import { run } from "../../src/cli/run.ts";

/** Runs the CLI in this process. */
export async function cli(cwd: string, line: string, { color = false, env = process.env } = {}) {
  const result = { out: "", err: "" };
  const write = (stream: "out" | "err") => (text: string) => {
    result[stream] += text;
  };
  const status = await run(line.split(" ").filter(Boolean), { cwd, color, env, out: write("out"), err: write("err") });
  return { ...result, status };
}
