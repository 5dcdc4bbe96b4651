import { join } from "node:path";

const ALWAYS = /^(PATH|PATHEXT|SYSTEMROOT)$/i;
const FOR_NETWORK = /^((https?|no)_proxy|SSL_CERT_(FILE|DIR)|GIT_SSL_CAINFO)$/i;

/** No token, no kubeconfig, no plugins and no stored logins. */
export function environmentFor(folder: string, fetches: boolean): NodeJS.ProcessEnv {
  const empty = join(folder, "home");
  const inherited = Object.entries(process.env).filter(
    ([name]) => ALWAYS.test(name) || (fetches && FOR_NETWORK.test(name)),
  );
  return {
    ...Object.fromEntries(inherited),
    // A version manager's shim needs the real home. A fetch would find credentials there.
    HOME: fetches ? empty : process.env.HOME,
    TMPDIR: folder,
    KUBECONFIG: join(empty, "kubeconfig"),
    KUBERC: "off",
    HELM_CACHE_HOME: empty,
    HELM_CONFIG_HOME: empty,
    HELM_DATA_HOME: empty,
    GIT_ALLOW_PROTOCOL: fetches ? "https:http" : "",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_TERMINAL_PROMPT: "0",
    // Makes Go collect garbage before it nears the limit on memory.
    GOMEMLIMIT: "320MiB",
  };
}
