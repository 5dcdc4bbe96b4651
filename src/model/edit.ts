/** What a change does to one input of a deployment, as digests that ignore comments and blank lines. */
export interface Edit {
  /** A file's path, or empty for what a declaration gives its child. */
  readonly input: string;
  readonly base: string;
  readonly head: string;
  /** Of the edited lines and their neighbours, which stay the same when base is edited elsewhere. */
  readonly patch: string;
}

export function areSameEdits(some: readonly Edit[], others: readonly Edit[]): boolean {
  const byInput = new Map(others.map((edit) => [edit.input, edit]));
  const isAmongOthers = ({ input, base, head, patch }: Edit): boolean => {
    const other = byInput.get(input);
    return other?.base === base ? other.head === head : other?.patch === patch;
  };
  return some.length === others.length && some.every(isAmongOthers);
}
