import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders of src/, top first. Each may import its own row and those below it. Only cli imports the games. */
const LAYERS = [
  ['lobby', 'sysop'],
  ['club'],
  ['engine'],
  ['transport', 'session'],
  ['hall'],
  ['ui'],
  ['dictionary', 'store'],
  ['terminal', 'system'],
];

/** Libraries that one folder wraps for everyone else. */
const OWNERS = {
  '@photostructure/sqlite': 'store',
  blessed: 'terminal',
  'ansi-escapes': 'terminal',
  telnetlib: 'transport',
};

function restrictImports(folder, pattern) {
  const libraries = Object.entries(OWNERS)
    .filter(([, owner]) => owner !== folder)
    .map(([name, owner]) => ({ regex: `^${name}(/|$)`, message: `Only ${owner} uses ${name}.` }));
  return { 'no-restricted-imports': ['error', { patterns: [pattern, ...libraries] }] };
}

function layerRules(folder, row) {
  const above = ['doors', 'cli', ...LAYERS.slice(0, row).flat()];
  const regex = `^(\\.\\./)+(${above.join('|')})/`;
  return {
    files: [`src/${folder}/**`],
    rules: restrictImports(folder, { regex, message: `${folder} may not import a layer above it.` }),
  };
}

const ONLY_THE_ENGINE = {
  regex: '^\\.\\./(?!\\.\\./src/engine/index\\.ts$)',
  message: 'A game imports its own folder and src/engine/index.ts.',
};

/** Text Twist's original assignment forbids every jump but a return with a value. */
const NO_JUMPS = [
  {
    selector: 'BreakStatement:not(SwitchCase > *, SwitchCase > BlockStatement > *)',
    message: 'No break outside switch.',
  },
  { selector: 'LabeledStatement', message: 'No labels.' },
  { selector: 'ReturnStatement[argument=null]', message: 'No bare return.' },
  { selector: 'MemberExpression[object.name="process"][property.name="exit"]', message: 'No process.exit.' },
];

export default defineConfig(
  { ignores: ['dist', '.cache', 'data/live', 'test/fixtures'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['web/**'], languageOptions: { globals: globals.browser } },
  { files: ['test/**/*.ts', 'scripts/**/*.ts'], extends: [ts.configs.recommended] },
  // Control characters are this project's subject.
  { rules: { 'no-control-regex': 'off', eqeqeq: 'error' } },
  {
    files: ['src/**/*.ts', 'doors/**/*.ts', 'web/**/*.ts', 'data/recipe/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { 'import-x': importX },
    settings: { 'import-x/extensions': ['.ts'], 'import-x/resolver-next': [createNodeResolver()] },
    rules: {
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      // Words and screens are one code unit to a character.
      '@typescript-eslint/no-misused-spread': ['error', { allow: ['string'] }],
    },
  },
  LAYERS.flatMap((folders, row) => folders.map((folder) => layerRules(folder, row))),
  { files: ['doors/**'], rules: restrictImports('doors', ONLY_THE_ENGINE) },
  { files: ['doors/twist/**', 'src/sysop/**'], rules: { 'no-restricted-syntax': ['error', ...NO_JUMPS] } },
);
