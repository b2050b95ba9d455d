// The recorded hash in the engines of the three browsers.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { launch } from '../launch.js';
import { findTool, needs } from '../tools.js';
import { checkEachBuild } from './check.js';

for (const name of ['chromium', 'firefox']) {
  test(`${name} gives the recorded hash`, needs(name), async (t) => {
    const browser = await launch(name);
    t.after(() => browser.close());
    const page = await browser.newPage();
    await checkEachBuild(t, (script) => page.evaluate(script));
  });
}

test('jsc gives the recorded hash', needs('jsc'), async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'gridhit-jsc-'));
  t.after(() => rmSync(folder, { recursive: true }));
  await checkEachBuild(t, (script) => {
    const file = join(folder, 'run.js');
    writeFileSync(file, `print(await ${script});`);
    return execFileSync(findTool('jsc'), ['-m', file], { encoding: 'utf8' });
  });
});
