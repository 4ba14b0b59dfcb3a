import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder of src/ and the folders it may import. Only cli may import everything. */
const LAYERS = {
  words: [],
  terminal: [],
  system: [],
  store: ['system'],
  library: ['system', 'words', 'store'],
  engine: ['system', 'words', 'terminal', 'store', 'library'],
  transport: ['system', 'terminal', 'engine'],
  lobby: ['system', 'words', 'terminal', 'engine'],
};
const DOOR_LAYERS = ['system', 'words', 'terminal', 'engine'];
const ALL_FOLDERS = [...Object.keys(LAYERS), 'cli', 'doors'];

/** Libraries that one folder wraps for everyone else. */
const OWNERS = {
  '@photostructure/sqlite': 'store',
  blessed: 'terminal',
  'ansi-escapes': 'terminal',
  telnetlib: 'transport',
};

function importRules(folder, allowed, morePatterns = []) {
  const banned = ALL_FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const libraries = Object.entries(OWNERS).filter(([, owner]) => owner !== folder);
  const patterns = [
    { regex: `^(\\.\\./)+(src/)?(${banned.join('|')})/`, message: `${folder} may not import that layer.` },
    ...libraries.map(([name, owner]) => ({ regex: `^${name}(/|$)`, message: `Only ${owner} uses ${name}.` })),
    ...morePatterns,
  ];
  return { 'no-restricted-imports': ['error', { patterns }] };
}

const OTHER_DOORS = {
  regex: '^\\.\\./(?!\\.\\./src/)',
  message: 'A door imports its own folder and src/, never another door.',
};

/** All of the engine but the parts that are written for games. Only by the hall could a game reach the store. */
const BEHIND_THE_GAMES = {
  regex: '/src/engine/(?!(art|call|clock|door|random|theme|view|match/(rules|screen|word-finder))\\.ts$|ui/)',
  message: "A game uses the engine's contracts and shared screens, and never the hall.",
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
  Object.entries(LAYERS).map(([folder, allowed]) => ({
    files: [`src/${folder}/**`],
    rules: importRules(folder, allowed),
  })),
  { files: ['doors/**'], rules: importRules('doors', DOOR_LAYERS, [OTHER_DOORS, BEHIND_THE_GAMES]) },
  { files: ['doors/sysop/**'], rules: importRules('doors', DOOR_LAYERS, [OTHER_DOORS]) },
  { files: ['doors/twist/**', 'doors/sysop/**'], rules: { 'no-restricted-syntax': ['error', ...NO_JUMPS] } },
);
