import { readExamples, testExamples } from '../markdown-examples.js';

testExamples(readExamples('docs/characters.md'));
