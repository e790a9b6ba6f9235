import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { determinism } from './packages/testing/eslint.js';

/** A package imports only from those before it, and a folder only from the folders before it. */
const PACKAGES = [
  'hash',
  'sim',
  'maps',
  'ai',
  'replay',
  'testing',
  'colyseus',
  'viewer',
  'cli',
  'examples',
  'bench',
  'engines',
  'installs',
];
const FOLDERS = {
  sim: [
    'math',
    'input',
    'map',
    'collision',
    'roads',
    'navigation',
    'compile',
    'state',
    'physics',
    'health',
    'doors',
    'people',
    'vehicles',
    'weapons',
    'hazards',
    'world',
  ],
  ai: [
    'brain',
    'perception',
    'driving',
    'walking',
    'npc',
    'chaser',
    'police',
    'police-pit',
    'police-team',
    'police-car',
    'client-cars',
    'police-search',
    'police-crew',
    'police-k9',
    'police-negotiator',
    'police-roadblock',
    'police-swat',
    'police-air',
    'population',
    'traffic',
    'witnesses',
    'pedestrians',
    'bots',
    'room',
  ],
};
const PURE = ['hash', 'sim', 'maps', 'ai', 'replay'];
const TESTS = ['**/*.test.ts', '**/test/**'];

function importRule(name, folder) {
  const from = (list, item) => list.slice(list.indexOf(item)).join('|');
  const patterns = [
    { regex: `^@foi/(${from(PACKAGES, name)})$`, message: 'Import only from earlier packages.' },
    {
      regex: '^@foi/(?!colyseus/client$|testing/fast-check$)[^/]+/|\\.\\./[^/.]+/(src|dist)(/|$)',
      message: "Use the package's public entry.",
    },
  ];
  if (PURE.includes(name)) {
    patterns.push({ regex: '^node:', message: 'Pure packages use no Node API.' });
    patterns.push({ regex: '^seedrandom$', message: 'Its main entry calls Math.random.' });
  }
  if (folder) {
    const later = `^\\.\\./(${from(FOLDERS[name], folder)}|index)(/|$)`;
    patterns.push({ regex: later, message: 'Import only from earlier folders.' });
  }
  return {
    files: [`packages/${name}/src/${folder ? `${folder}/` : ''}**/*.{ts,tsx}`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  { ignores: ['**/dist/', '.cache/', 'api/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['packages/*/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: PURE.map((name) => `packages/${name}/src/**/*.ts`), ignores: TESTS, extends: [determinism] },
  PACKAGES.map((name) => importRule(name)),
  Object.entries(FOLDERS).flatMap(([name, folders]) => folders.map((folder) => importRule(name, folder))),
);
