// Plain JavaScript, so that this repository's own ESLint config can load it with nothing built.

/** The members of Math whose results the language fixes to the bit. */
const EXACT_MATH = 'abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|PI|SQRT2|SQRT1_2';
const IMPURE_GLOBALS = [
  ...['Date', 'performance', 'crypto', 'Intl', 'WebAssembly', 'WeakRef', 'FinalizationRegistry'],
  ...['process', 'Buffer', 'console', 'fetch', 'window', 'document', 'globalThis', 'TextEncoder'],
  ...['setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask', 'Promise', 'structuredClone'],
];

const rules = {
  'no-eval': 'error',
  'no-new-func': 'error',
  'no-restricted-globals': [
    'error',
    ...IMPURE_GLOBALS.map((name) => ({
      name,
      message: 'Deterministic code uses no clock, I/O or host API.',
    })),
  ],
  'no-restricted-syntax': [
    'error',
    {
      selector: `MemberExpression[object.name='Math']:not([computed=false][property.name=/^(${EXACT_MATH})$/])`,
      message: 'This differs between engines or runs. Use npc.random(), and the math of @foi/ai or @foi/sim.',
    },
    {
      selector: ":not(MemberExpression) > Identifier[name='Math']",
      message: 'Name the member of Math in place, so that it can be checked.',
    },
    { selector: "[operator='**'], [operator='**=']", message: '** differs between engines. Multiply.' },
    {
      selector: 'MemberExpression[property.name=/^(localeCompare|toLocale)/]',
      message: 'This depends on the locale.',
    },
    { selector: ':function[async=true], ImportExpression', message: 'Deterministic code is synchronous.' },
  ],
};

/** A flat config that bans what differs between engines or runs. Give it the `files` that run in the tick. */
export const determinism = { name: 'foi/determinism', rules };
