/** Bounds on untrusted input, each well above real use. Passing one fails that template with `render-error`. */
export const LIMITS = {
  fileBytes: 64 * 1024 * 1024,
  /** Blocks, arguments, values and lines of text in one HCL file, and in all the files of a template. */
  fileParts: 500_000,
  templateParts: 600_000,
  nameLength: 500,
  nestingDepth: 200,
  moduleDepth: 16,
  /** Locals, variables and resources that wait for one another. */
  referenceDepth: 300,
  /** Instances of one `count` or `for_each`, and resources in one template. */
  instances: 2_000,
  /** Blocks from one `dynamic`, such as the options of a long dropdown. Each costs far less than a resource. */
  dynamicBlocks: 10_000,
  /** Parameter options and presets that reach a guarded field, in one template. */
  scenarios: 500,
  collectionItems: 100_000,
  /** Items at every depth of one value; 64 characters of text count as one. */
  valueSize: 2_000_000,
  /** Values in one text that `jsondecode` reads. */
  jsonValues: 500_000,
  /** Digits before or after a number's point. */
  numberDigits: 5_000,
  stringLength: 8 * 1024 * 1024,
  /** Expression steps in one evaluation of one template, and in all its further scenarios together. */
  evaluationSteps: 2_000_000,
  /** For all the CEL rules with loops in one template. Those that come later are not evaluated. */
  ruleMilliseconds: 3_000,
  /** Further steps for each byte of the files that a template reads, so that large files can be decoded, and their most. */
  stepsPerByte: 2,
  stepsForFiles: 10_000_000,
  /** Steps for decoding one text, all of which the parser holds at once. */
  documentSteps: 4_000_000,
  /** Parts of one regular expression, with its repeats written out. Matching counts as evaluation steps. */
  patternSize: 20_000,
  /** Items in one template's manifests, with YAML aliases written out; 64 characters of text count as one. */
  manifestItems: 1_000_000,
  /** Files handed to Helm or Kustomize for one template, and their bytes. */
  toolFiles: 20_000,
  toolInputBytes: 128 * 1024 * 1024,
  /** For one run of Helm or Kustomize: processor time, which a busy machine does not stretch. Linux only, like memory. */
  toolProcessorSeconds: 30,
  /** Time on the clock, for a tool that hangs. */
  toolSeconds: 300,
  fetchSeconds: 180,
  toolOutputBytes: 32 * 1024 * 1024,
  toolMemoryBytes: 448 * 1024 * 1024,
} as const;
