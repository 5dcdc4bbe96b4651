const STAGE =
  /^(prod(uction)?|prd|stag(e|ing)|stg|dev(elopment)?|qa|uat|live|pre-?prod|sandbox|integration|canary)\d*$/;

/** Whether a word in a path names a place where things run, such as `prod`. */
export function isStage(word: string): boolean {
  return STAGE.test(word);
}

export function namesStage(path: string): boolean {
  return path.split(/[/._-]/).some(isStage);
}
