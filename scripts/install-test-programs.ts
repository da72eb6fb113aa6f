// Installs the programs that the tests drive. Tests that need a missing one are left out, except with REQUIRE_ALL=1.
import { findCaddy } from './programs/caddy.ts';
import { findChromium, SHELL } from './programs/chromium.ts';
import { installMissing, type TestProgram } from './programs/debian.ts';
import { findFfmpeg } from './programs/ffmpeg.ts';
import { findFirefox, findWebKit } from './programs/other-browsers.ts';
import { findPostgres } from './programs/postgres.ts';

const CHROMIUM: TestProgram = { name: 'Chromium', packages: ['chromium'], isInstalled: () => Boolean(findChromium()) };
/** Only a faster way to run the same tests. */
const CHROMIUM_SHELL: TestProgram = { ...CHROMIUM, name: "Chromium's headless shell", packages: [SHELL] };

const OPTIONAL: readonly TestProgram[] = [
  { name: 'Firefox', packages: ['firefox-esr'], isInstalled: () => Boolean(findFirefox()) },
  { name: 'WebKit', packages: ['webkit2gtk-driver', 'xvfb', 'openbox'], isInstalled: () => Boolean(findWebKit()) },
  { name: 'PostgreSQL', packages: ['postgresql', 'openssl'], isInstalled: () => Boolean(findPostgres()) },
  { name: 'Caddy', packages: ['caddy'], isInstalled: () => Boolean(findCaddy()) },
  { name: 'ffmpeg', packages: ['ffmpeg'], isInstalled: () => Boolean(findFfmpeg()) },
];

const missing = await installMissing([CHROMIUM, CHROMIUM_SHELL, ...OPTIONAL]);
if (missing.includes(CHROMIUM)) {
  console.error('The browser tests need Chromium or Chrome: put one on PATH, or name its file in CHROMIUM_PATH.');
  process.exit(1);
}
for (const { name } of missing) {
  console.warn(`${name} is not installed. The tests that need it are left out.`);
}
if (missing.length > 0 && process.env.REQUIRE_ALL) {
  console.error('REQUIRE_ALL is set, so no test may be left out.');
  process.exit(1);
}
