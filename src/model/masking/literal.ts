import type { Path } from "../../core/json.ts";

/** A stretch of a source file that is data, as opposed to keys, references and punctuation. */
export interface Literal {
  readonly start: number;
  readonly end: number;
  /** The field that it is written in. Unset where that cannot be told, and then it is masked. */
  readonly path?: Path;
  /** Of the object that it is written in. */
  readonly kind?: string;
  /** A comment counts as an entry of the map that it stands in, so one among labels is printed. */
  readonly isComment?: boolean;
  /** Its map has given this key already, so a lost line or a wrong indent has probably moved it here. */
  readonly isRepeated?: boolean;
}
