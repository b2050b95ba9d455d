import assert from 'node:assert/strict';
import { test } from 'node:test';
import { refuseNode } from '../../web/scripts/node-version.js';
import { checkout, run } from './project.js';

test('the tooling takes Node 20 from 20.19, and everything from 22.12', () => {
  for (const version of ['20.19.0', '20.20.2', '22.12.0', '22.100.1', '23.0.0', '24.1.0', '100.0.0'])
    assert.equal(refuseNode(version), undefined, version);
  for (const version of ['8.19.0', '18.20.8', '20.2.0', '20.18.3', '21.0.0', '21.19.0', '22.0.0', '22.11.0'])
    assert.match(refuseNode(version), new RegExp(`Node ${version}.*20\\.19.*22\\.12`));
});

test('the tooling stops at once on another Node, and says why', () => {
  const pretend = "data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '21.7.3' })";
  assert.throws(
    () => run(checkout, process.execPath, ['--import', pretend, 'web/scripts/install-dev.js']),
    /This is Node 21\.7\.3, but/,
  );
});
