import { hostname } from "node:os";
import { Writer } from "../../coder-api/writer.ts";
import { SetupError } from "../../core/errors.ts";
import { interruptibly } from "../../core/interrupt.ts";
import { checkChange, settingsOfChange } from "../../flows/check-change.ts";
import { newRun } from "../../flows/trial/names.ts";
import { trial } from "../../flows/trial.ts";
import { mayBeTried } from "../../github/fork.ts";
import { TRIAL_MINUTES, trialMinutes } from "../../model/coder-server.ts";
import { CODER_URL_FLAG, coderAccess, LIST_FLAG } from "../coder.ts";
import type { Command } from "../command.ts";
import { COMPARE_FLAGS, changeOptions, conclude } from "../compare.ts";
import { inWorkflowThatFails } from "../remote.ts";
import { COMMIT_FLAGS, openChange } from "./check.ts";

export const trialCommand: Command = {
  name: "trial",
  summary: "Check, then update a throwaway workspace of each changed Coder template. This runs the change's code",
  operands: ["[TEMPLATE_DIR...]"],
  flags: [
    { ...CODER_URL_FLAG, help: "The Coder server. Required. The token is read from CODER_SESSION_TOKEN." },
    { name: "minutes", value: "N", help: `The time limit for each template. Default: ${TRIAL_MINUTES}.` },
    ...COMMIT_FLAGS,
    ...COMPARE_FLAGS.filter((flag) => flag !== CODER_URL_FLAG && flag !== LIST_FLAG),
    LIST_FLAG,
  ],
  examples: [
    ["trial --coder-url https://coder.example.com", "Try each Coder template that this branch changes"],
    ["trial templates/devbox --coder-url https://coder.example.com", "Try one template"],
  ],
  async run(invocation, terminal) {
    if (inWorkflowThatFails(terminal.env, mayBeTried))
      throw new SetupError("A trial does not run for a fork, or for an event that hides where its code comes from.");
    const access = coderAccess(invocation, terminal);
    const minutes = trialMinutes(invocation.flags.get("minutes"), "The option `--minutes`");
    const { pair, named } = openChange(invocation, terminal);
    const options = await changeOptions(pair, named, invocation, terminal);
    const settings = await settingsOfChange(pair, options);
    const report = await checkChange(pair, { ...options, settings });
    const own = { server: new Writer(access), progress: access.progress, run: newRun(`${hostname()}\n${pair.root}`) };
    const withTrials = await interruptibly((signal) =>
      trial(pair, report, { ...options, ...own, settings, minutes, signal }),
    );
    return conclude(withTrials(report), invocation, terminal);
  },
};
