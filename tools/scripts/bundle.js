// Builds the package in the working folder. Node takes a third of a millisecond to find and load a file, in each thread,
// so a package's modules are joined: one file in dist/ for each export, and for each module named as an argument.
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'rolldown';
import { run } from './run.js';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  // Dependencies of very many files, to be joined too.
  options: { inline: { type: 'string', multiple: true, default: [] } },
});

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const sources = [...Object.values(exports).flatMap((entry) => entry['tongues-source'] ?? []), ...positionals];
const inSources = (path) => relative('src', path).replaceAll(sep, '/');
/** src/running/index.ts is dist/running.js, and src/running/worker.ts is dist/running-worker.js. */
const builtName = (path) =>
  inSources(path)
    .replace(/(\/index)?\.ts$/, '')
    .replaceAll('/', '-');

/** A path from `import.meta.url` leads to the same place as it does from the source file. */
const keepDepth = {
  name: 'keep-depth',
  transform(code, path) {
    if (!/^[^.].*\//.test(inSources(path))) return null;
    return code.replaceAll('import.meta.url', `new URL('${inSources(path)}', import.meta.url).href`);
  },
};

rmSync('dist', { recursive: true, force: true });
run('tsc --emitDeclarationOnly', { cwd: process.cwd() });
await build({
  input: Object.fromEntries(sources.map((path) => [builtName(path), path])),
  platform: 'node',
  external: (id) => !id.startsWith('.') && !isAbsolute(id) && !values.inline.includes(id),
  plugins: [keepDepth],
  output: { dir: 'dist' },
});
// Under its own name, it would stop pnpm from packing our licence.
for (const name of values.inline) copyFileSync(`node_modules/${name}/LICENSE`, `dist/${name}-notice.txt`);
