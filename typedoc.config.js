import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Comment, CommentTag, Converter } from 'typedoc';

const SHARED = 'For the other packages';

const countPeers = ({ peerDependencies = {} }) => Object.keys(peerDependencies).length;

// A name is documented under the first entry that exports it, so a package goes before those that depend on it.
const packages = readdirSync('packages')
  .filter((folder) => existsSync(`packages/${folder}/package.json`))
  .map((folder) => ({ ...JSON.parse(readFileSync(`packages/${folder}/package.json`, 'utf8')), folder }))
  .filter((each) => !each.private)
  .sort((a, b) => countPeers(a) - countPeers(b));

const sourceOf = (file) => file.replace(/dist\/(.+)\.js$/, 'src/$1.ts').replace(/\.js$/, '.d.ts');

/** The source of each public entry, and the name that users import it by. */
const entries = new Map(
  packages.flatMap(({ name, folder, exports = {} }) =>
    Object.entries(exports)
      .filter(([, entry]) => entry.default)
      .map(([path, entry]) => [resolve('packages', folder, sourceOf(entry.default)), name + path.slice(1)]),
  ),
);

/** The names that an entry exports below a comment such as `// For @foi/replay`. */
function sharedNames(source, checker) {
  const start = source.text.search(/^\/\/ For /m);
  return source.statements
    .filter((statement) => start >= 0 && statement.end > start && statement.moduleSpecifier)
    .flatMap(({ exportClause, moduleSpecifier }) =>
      exportClause
        ? (exportClause.elements ?? [exportClause]).map(({ name }) => name.text)
        : checker.getExportsOfModule(checker.getSymbolAtLocation(moduleSpecifier)).map(({ name }) => name),
    );
}

/** Names each module as it is imported, and sets apart what only the other packages need. */
function arrangeEntries({ converter }) {
  const shared = new Map();
  converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    const source = context.getSymbolFromReflection(reflection)?.declarations?.[0];
    const name = source?.fileName && entries.get(resolve(source.fileName));
    if (!name) return;
    reflection.name = name;
    shared.set(reflection, sharedNames(source, context.checker));
  });
  converter.on(Converter.EVENT_RESOLVE_BEGIN, () => {
    for (const [module, names] of shared)
      for (const child of module.children?.filter(({ name }) => names.includes(name)) ?? []) {
        const { comment = (child.comment = new Comment()) } = child;
        comment.blockTags.push(new CommentTag('@group', [{ kind: 'text', text: SHARED }]));
      }
  });
}

export default {
  name: 'foi',
  entryPoints: [...entries.keys()].map((file) => file.replaceAll('\\', '/')),
  // The first gives a page to each type that a signature uses but no entry exports.
  plugin: ['typedoc-plugin-missing-exports', arrangeEntries],
  internalModule: 'Types in signatures',
  groupOrder: [
    'Functions',
    'Classes',
    'Variables',
    'Interfaces',
    'Type Aliases',
    'Constructors',
    '*',
    SHARED,
  ],
  navigation: { includeGroups: true, includeFolders: false },
  tsconfig: 'tsconfig.api.json',
  out: 'api',
  readme: 'none',
  useFirstParagraphOfCommentAsSummary: true,
  disableSources: true,
  excludeExternals: true,
  excludeInternal: true,
  // Checking the types is the job of `typecheck`.
  skipErrorChecking: true,
  treatWarningsAsErrors: true,
};
