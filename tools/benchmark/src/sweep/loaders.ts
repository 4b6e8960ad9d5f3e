import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type CorpusLoader, parseOptions, UserError } from '@tongues/core';
import { scratchPath } from '../measure/scratch.ts';
import { stopwatch } from '../measure/stopwatch.ts';
import type { Result, Sweep, Timer } from './case.ts';
import { LAYOUTS } from './layouts.ts';

/** Copies the corpus into a folder, in a loader's layout, and returns the files. */
function writeCopy({ corpus }: Sweep, name: string, folder: string): string[] {
  const layout = LAYOUTS[name];
  if (!layout) throw new UserError('the benchmark cannot write this layout');
  const files = new Set<string>();
  for (const [path, piece] of layout(corpus.documents)) {
    const file = join(folder, path);
    if (!files.has(file)) mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, piece);
    files.add(file);
  }
  return [...files];
}

async function timeLoading(loader: CorpusLoader, paths: readonly string[]): Promise<Result> {
  const options = parseOptions(loader.options, {}, loader.name);
  // A row that is skipped was read all the same.
  let texts = 0;
  const context = { unlabelled: loader.name === 'text', skip: () => texts++, note() {}, setLanguage() {} };
  const { seconds } = await stopwatch(async () => {
    for (const path of paths) for await (const _ of loader.load(path, options, context)) texts++;
  });
  return { seconds, texts };
}

async function ownLoader({ registry, path }: Sweep): Promise<string | undefined> {
  for (const name of registry.names('loader')) {
    if (await (await registry.get('loader', name)).recognises(path)) return name;
  }
  return undefined;
}

/** The corpus's own loader reads it where it is, and each other loader reads a copy. */
export function loaderTimer(sweep: Sweep): Timer {
  return async (name) => {
    const loader = await sweep.registry.get('loader', name);
    if (name === (await ownLoader(sweep))) return timeLoading(loader, [sweep.path]);
    const folder = scratchPath('copy');
    try {
      const files = writeCopy(sweep, name, folder);
      const readsFiles = name === 'text' || (files.length === 1 && (await loader.recognises(files[0])));
      return await timeLoading(loader, readsFiles ? files : [folder]);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  };
}
