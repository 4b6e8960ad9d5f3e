import { builtins, listPresets, loadCorpus } from '@tongues/cli';
import { createRegistry, type Registry } from '@tongues/core';
import { Command, Option } from 'commander';
import { formatSeconds, printTable } from '../measure/table.ts';
import { minPerL1Option, positiveInteger } from '../options.ts';
import { writeDocuments } from '../shared-corpus.ts';
import { type Result, refusal, type Sweep, type Timer } from '../sweep/case.ts';
import { classifierTimer } from '../sweep/classifiers.ts';
import { loaderTimer } from '../sweep/loaders.ts';
import { COMMANDS, commandTimer, presetTimer } from '../sweep/processes.ts';
import { readingTimer } from '../sweep/reading.ts';

const KINDS = ['loader', 'annotator', 'features', 'filter', 'classifier', 'command', 'preset'] as const;
const TIMERS = { loader: loaderTimer, classifier: classifierTimer, command: commandTimer, preset: presetTimer };

type Kind = (typeof KINDS)[number];

interface Flags extends Pick<Sweep, 'model' | 'workers'> {
  kinds: Kind[];
  names?: string[];
  minPerL1?: number;
}

function allNames(kind: Kind, registry: Registry): string[] {
  if (kind === 'command') return Object.keys(COMMANDS);
  return kind === 'preset' ? listPresets().map(({ name }) => name) : registry.names(kind);
}

async function rowFor(name: string, time: Timer, { corpus }: Sweep): Promise<string[]> {
  const result: Result = await Promise.resolve(name).then(time).catch(refusal);
  const { seconds, texts = corpus.documents.length, note = '' } = result;
  if (seconds === undefined) return [name, '', '', note];
  return [name, formatSeconds(seconds), Math.round(texts / seconds).toLocaleString('en'), note];
}

async function timeAll(path: string, { kinds, names, minPerL1, ...flags }: Flags): Promise<void> {
  const corpus = await loadCorpus(path, { minPerL1 });
  const registry = createRegistry(builtins);
  const sweep = { ...flags, corpus, registry, path, file: writeDocuments('corpus', corpus.documents) };
  const chosen = (kind: Kind): string[] =>
    kinds.includes(kind) ? allNames(kind, registry).filter((name) => names?.includes(name) ?? true) : [];

  let reading: Timer | undefined;
  async function timerFor(kind: Kind): Promise<Timer> {
    if (kind !== 'annotator' && kind !== 'features' && kind !== 'filter') return TIMERS[kind](sweep);
    reading ??= await readingTimer(sweep, {
      annotator: chosen('annotator'),
      features: chosen('features'),
      filter: chosen('filter'),
    });
    return reading;
  }

  for (const kind of kinds.filter((each) => chosen(each).length > 0)) {
    const time = await timerFor(kind);
    const rows: string[][] = [];
    for (const name of chosen(kind)) rows.push(await rowFor(name, time, sweep));
    printTable([kind, 'time', 'texts a second', 'note'], rows);
  }
}

export const sweep: Command = new Command('sweep')
  .description('time each built-in plugin with its default options on one thread, and each command and preset')
  .argument('<corpus>')
  .addOption(new Option('--kinds <kinds...>').choices(KINDS).default(KINDS))
  .option('--names <names...>', 'only these plugins, commands and presets')
  .option('--model <file>', 'for predict and explain, in place of one trained on the corpus')
  .option('--workers <n>', 'threads for commands and presets (default: all cores)', positiveInteger)
  .addOption(minPerL1Option())
  .action(timeAll);
