const STAGE =
  /^(prod(uction)?|prd|stag(e|ing)|stg|dev(elopment)?|qa|uat|live|pre-?prod|sandbox|integration|canary)\d*$/;

/** Whether a word in a path names a place where things run, such as `prod`. */
export function isStage(word: string): boolean {
  return STAGE.test(word);
}

export function namesStage(path: string): boolean {
  return stagesIn(path).length > 0;
}

/** Whether both name a stage, and no stage is in both. */
export function areOtherStages(first: string, second: string): boolean {
  const [ours, theirs] = [stagesIn(first), stagesIn(second)];
  return ours.length > 0 && theirs.length > 0 && !ours.some((stage) => theirs.includes(stage));
}

function stagesIn(text: string): string[] {
  return text.split(/[\W_]/).filter(isStage).map(shortStage);
}

/** `prod` and `production` are one stage. */
export function shortStage(word: string): string {
  return word
    .replace(/^(production|prd)$/, "prod")
    .replace(/^(staging|stg)$/, "stage")
    .replace(/^development$/, "dev");
}
