import { digestOf } from "../../core/digest.ts";
import { isObject, type Json } from "../../core/json.ts";
import { identityOf, mapSymbols, showText, symbol } from "../../core/symbolic.ts";
import { entriesOf } from "../../kube/values.ts";

/** A whole token, or the start of one that a template has cut short. */
const TOKEN = /zq9[0-9a-f]{3,7}/gi;

/** Carries symbols through a program as short words that are valid in any name, label or host. */
export class Tokens {
  readonly #symbols = new Map<string, string>();

  /** A symbol has the same token on both sides, so that what is computed from it is the same too. */
  hide(text: string): string {
    return mapSymbols(text, (each) => {
      const token = `zq9${digestOf(identityOf(each)).slice(0, 7)}`;
      this.#symbols.set(token, each);
      return token;
    });
  }

  restore(value: Json): Json {
    if (this.#symbols.size === 0) return value;
    if (typeof value === "string") return this.#restoreText(value);
    if (Array.isArray(value)) return value.map((item) => this.restore(item));
    if (!isObject(value)) return value;
    return Object.fromEntries(entriesOf(value).map(([key, item]) => [this.#restoreText(key), this.restore(item)]));
  }

  #restoreText(text: string): string {
    return text.replace(TOKEN, (found) => {
      const [token, whole] = [...this.#symbols].find(([each]) => each.startsWith(found.toLowerCase())) ?? [];
      if (whole === undefined) return found;
      return token === found ? whole : symbol(showText(whole).slice(2, -1), `${found} ${whole}`);
    });
  }
}
