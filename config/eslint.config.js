import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['web/dist/', '.toolchain/', 'build*/', 'out/'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'always', { null: 'ignore' }], 'prefer-const': 'error', 'no-var': 'error' } },
  // The glue runs on hosts that have little beyond the language, so each host global is listed.
  { files: ['web/lib/**'], languageOptions: { globals: { WebAssembly: 'readonly' } } },
  {
    files: ['web/levels/**'],
    languageOptions: {
      globals: { atob: 'readonly', DecompressionStream: 'readonly', DOMParser: 'readonly' },
    },
  },
  {
    files: ['web/demo/**', 'web/examples/**', 'web/report/**', 'tests/**'],
    languageOptions: { globals: globals.browser },
  },
  { files: ['config/**', 'web/report/**', 'web/scripts/**', 'tests/**'], languageOptions: { globals: globals.node } },
];
