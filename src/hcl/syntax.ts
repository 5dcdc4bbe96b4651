import type { SourceRange } from "../core/source-range.ts";

export interface Body {
  /** From brace to brace, or the whole file. */
  readonly range: SourceRange;
  readonly attributes: readonly Attribute[];
  readonly blocks: readonly Block[];
  /** JSON syntax cannot tell blocks from attributes, so such a body holds only attributes until `withBlocks` is told. */
  readonly json?: boolean;
  /** The size of the tree, for a whole file's body, so that a caller can bound many files together. */
  readonly parts?: number;
}

export interface Attribute {
  readonly name: string;
  readonly expression: Expression;
  /** From the name to the end of the expression. */
  readonly range: SourceRange;
}

export interface Block {
  readonly type: string;
  readonly labels: readonly string[];
  readonly body: Body;
  /** The type and labels. */
  readonly range: SourceRange;
}

export type BinaryOperator = "||" | "&&" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "+" | "-" | "*" | "/" | "%";

export type Expression = { readonly range: SourceRange } & (
  | { readonly kind: "null" }
  | { readonly kind: "bool"; readonly value: boolean }
  | { readonly kind: "number"; readonly digits: string }
  /** Text without interpolation, and each literal part of a template. */
  | { readonly kind: "string"; readonly value: string }
  /** `unwrap` marks `"${x}"`, which yields `x` unconverted. An `%{ if }` part is a conditional between templates. */
  | { readonly kind: "template"; readonly parts: readonly Expression[]; readonly unwrap: boolean }
  /** `%{ for }`: the items of `loop`, joined. */
  | { readonly kind: "join"; readonly loop: Expression }
  | { readonly kind: "tuple"; readonly items: readonly Expression[] }
  /** A bare name as a key is parsed as a string. */
  | { readonly kind: "object"; readonly items: readonly ObjectItem[] }
  | { readonly kind: "variable"; readonly name: string }
  | { readonly kind: "attribute"; readonly target: Expression; readonly name: string }
  /** `x[0]` and the legacy `x.0`. */
  | { readonly kind: "index"; readonly target: Expression; readonly key: Expression }
  /** `each` is applied to every item, which it names with a `splatItem`. */
  | { readonly kind: "splat"; readonly target: Expression; readonly each: Expression }
  | { readonly kind: "splatItem" }
  | { readonly kind: "call"; readonly name: string; readonly args: readonly Expression[]; readonly expandLast: boolean }
  | { readonly kind: "unary"; readonly operator: "-" | "!"; readonly operand: Expression }
  | {
      readonly kind: "binary";
      readonly operator: BinaryOperator;
      readonly left: Expression;
      readonly right: Expression;
    }
  | {
      readonly kind: "conditional";
      readonly condition: Expression;
      readonly whenTrue: Expression;
      readonly whenFalse: Expression;
    }
  | { readonly kind: "parentheses"; readonly inner: Expression }
  | {
      readonly kind: "for";
      readonly keyName: string | undefined;
      readonly valueName: string;
      readonly collection: Expression;
      /** Present in the `{ for … : key => value }` form. */
      readonly key: Expression | undefined;
      readonly value: Expression;
      readonly condition: Expression | undefined;
      readonly grouped: boolean;
    }
);

export interface ObjectItem {
  readonly key: Expression;
  readonly value: Expression;
}
