/** Runs before each file of unit tests, and leaves it only loopback. */
import { inject } from "vitest";

const proxy = inject("refusingProxy");
for (const [name, value] of Object.entries({
  http_proxy: proxy,
  https_proxy: proxy,
  no_proxy: "127.0.0.1,localhost",
})) {
  for (const spelling of [name, name.toUpperCase()]) process.env[spelling] = value;
  // npm passes its own settings on to a script, and they would win.
  delete process.env[`npm_config_${name}`];
}
