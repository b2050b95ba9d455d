import { testEachAlone } from './memory-process.js';

await testEachAlone(new URL('./memory-cases.js', import.meta.url).href, ['--expose-gc']);
