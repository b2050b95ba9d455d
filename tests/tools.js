// Finds the outside programs that some suites need.
import which from 'which';

const MAC_APPS = {
  chrome: '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  firefox: '/Applications/Firefox.app/Contents/MacOS/firefox',
};

const TOOLS = {
  chromium: {
    setting: 'CHROMIUM',
    names: ['chromium', 'chromium-browser', 'google-chrome', 'chrome', MAC_APPS.chrome],
    debian: 'chromium',
  },
  firefox: { setting: 'FIREFOX', names: ['firefox-esr', 'firefox', MAC_APPS.firefox], debian: 'firefox-esr' },
  jsc: { setting: 'JSC', names: ['jsc'], debian: 'libjavascriptcoregtk-4.0-bin' },
  cc: { setting: 'CC', names: ['cc', 'gcc', 'clang'], debian: 'gcc' },
  clang: { setting: 'CLANG', names: ['clang'], debian: 'clang' },
  cmake: { setting: 'CMAKE', names: ['cmake'], debian: 'cmake make' },
  tiled: { setting: 'TILED', names: ['tiled'], debian: 'tiled' },
  tmxrasterizer: { setting: 'TMXRASTERIZER', names: ['tmxrasterizer'], debian: 'tiled' },
  git: { setting: 'GIT', names: ['git'], debian: 'git' },
};

/** The path of a tool, or undefined. Its environment setting, if there is one, is the only place looked. */
export function findTool(tool) {
  const { setting, names } = TOOLS[tool];
  const candidates = process.env[setting] ? [process.env[setting]] : names;
  return candidates.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
}

/** What to tell someone who lacks the tool. */
export function howToGet(tool) {
  const { setting, debian } = TOOLS[tool];
  return `${tool} was not found: install it (Debian: apt-get install ${debian}) or set ${setting} to its path`;
}

/** Options for a test that needs these tools. A missing one skips the test with the reason, or fails it in CI. */
export function needs(...tools) {
  const reason = tools
    .filter((tool) => !findTool(tool))
    .map(howToGet)
    .join('; ');
  if (reason && process.env.CI === 'true') throw new Error(reason);
  return { skip: reason || false };
}
