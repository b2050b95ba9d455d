import { test } from 'node:test';
import { runInThisContext } from 'node:vm';
import { checkEachBuild } from './check.js';

test('node gives the recorded hash', (t) => checkEachBuild(t, runInThisContext));
