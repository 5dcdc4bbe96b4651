/** Stands in for a value that may not be printed. */
export const MASK = "***";

/** After a scheme. A password may hold `/` and `@`, but `host:5000/image@digest` has none. */
const LOGIN = /(?<=:\/\/)(?!git@)(?:[^\s/:@]{0,500}:(?!\d+\/)[^\s"'`]{0,2000}|[^\s/"'`]{1,2000})(?=@)/g;
/** `user:password@host`, which `image:tag@sha256:…` is not. */
const BARE_LOGIN = /(?<![^\s"'`=(])[\w.-]{1,200}:(?!\/\/)[^\s"'`@]{1,500}(?=@(?!sha\d+:|\$\{))/g;
/** The parameters that choose a version or a way to fetch are the only ones known to be harmless. */
const QUERY_VALUE = /(?<=[?&](?!(?:ref|version|timeout|submodules|depth)=)[\w.-]{1,64}=)[^\s&"'`]+/g;

/** The text with the logins and query values of its URLs masked. */
export function withoutLogins(text: string, mask: (hidden: string) => string = () => MASK): string {
  if (!/[@?]/.test(text)) return text;
  return text.replace(LOGIN, mask).replace(BARE_LOGIN, mask).replace(QUERY_VALUE, mask);
}
