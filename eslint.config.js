import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import globals from 'globals';

export default [
    { ignores: ['build/', 'dist/'] },
    js.configs.recommended,
    stylistic.configs.customize({ indent: 4, semi: true, braceStyle: '1tbs' }),
    {
        rules: {
            'eqeqeq': 'error',
            'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
            'no-var': 'error',
            'prefer-const': 'error',
            '@stylistic/max-len': ['error', { code: 120, ignoreUrls: true, ignoreRegExpLiterals: true }],
            // Users' text must stay text.
            'no-restricted-properties': ['error', ...['innerHTML', 'outerHTML', 'insertAdjacentHTML']
                .map(property => ({ property }))],
        },
    },
    { files: ['web/**'], languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
    { files: ['cli/**', 'scripts/**', '*.js'], languageOptions: { globals: globals.node } },
    // Tests run in Node, and hand functions to the page, where `lab` is the element.
    {
        files: ['tests/**'],
        languageOptions: { globals: { ...globals.node, ...globals.browser, lab: 'readonly', instruments: 'readonly' } },
    },
];
