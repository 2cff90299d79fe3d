import js from '@eslint/js';
import globals from 'globals';

const MARKUP = '/^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML)$/';

export default [
  { ignores: ['web/lib'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: 'error',
      eqeqeq: 'error',
      'max-lines': ['error', 400],
      'no-eval': 'error',
      'no-restricted-syntax': ['error', { selector: `Identifier[name=${MARKUP}]`, message: "A person's words must stay text." }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['tests/**'], languageOptions: { globals: globals.node } },
];
