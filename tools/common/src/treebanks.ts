import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { messageOf, type Sentence, UserError } from '@tongues/core';
import { readConllu, readTrees } from '@tongues/treebank';

export const PARTS = ['train', 'dev', 'test'] as const;
export type Part = (typeof PARTS)[number];

const CONLLU = /\.conllu?$/i;
const TREES = /\.(ptb|mrg|trees?|penn)$/i;

function readText(path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    throw new UserError(`Cannot read ${path} as UTF-8 text: ${messageOf(error)}.`);
  }
}

/** GUM's splits.md: a heading for each part, and under it a list of documents. */
function readSplits(folder: string): Map<string, string> | undefined {
  const path = join(folder, 'splits.md');
  if (!existsSync(path)) return undefined;
  const splits = new Map<string, string>();
  let part = '';
  for (const [, mark, name] of readText(path).matchAll(/^\s*(#+|[*+-]|\d+\.)\s+(\S+)/gm)) {
    if (mark.startsWith('#')) part = name.toLowerCase();
    else splits.set(name, part);
  }
  return splits;
}

/** A folder's files of one part, as a splits.md or else their names tell it. Other files are for training. */
function filesIn(folder: string, part: Part, inherited = readSplits(join(folder, '..'))): string[] {
  const names = readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort();
  const splits = readSplits(folder) ?? inherited;
  return names.flatMap((name) => {
    const path = join(folder, name);
    const stem = basename(name, extname(name));
    const named = splits?.get(stem) ?? /(?:^|[-_.])(train|dev|test)$/i.exec(stem)?.[1].toLowerCase();
    if (statSync(path).isDirectory()) {
      if (!named) return filesIn(path, part, splits);
      return named === part ? filesIn(path, 'train') : [];
    }
    return (CONLLU.test(name) || TREES.test(name)) && (named ?? 'train') === part ? [path] : [];
  });
}

/** The sentences of each file, and of each folder's files that belong to `part`, with the number of files read. */
export function readTreebanks(paths: readonly string[], part: Part): { sentences: Sentence[]; files: number } {
  const files = paths.flatMap((path) =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory() ? filesIn(path, part) : [path],
  );
  const sentences = files.flatMap((file) => (CONLLU.test(file) ? readConllu : readTrees)(readText(file), file));
  if (sentences.length > 0) return { sentences, files: files.length };
  throw new UserError(`Found no ${part} sentences in ${paths.join(', ')}, expected .conllu, .ptb or .mrg files.`);
}
