// Cross-validation by several programs on the same folds, with two cores each.
import { type Command, Option } from 'commander';
import { peer } from './measure/peers.ts';
import { type CommandLine, timeInTurns } from './measure/process.ts';
import { formatBytes, formatPercent, formatRatio, formatSeconds, printTable } from './measure/table.ts';
import { minPerL1Option, pythonOption, runsOption } from './options.ts';
import { loadWithFolds, writeDocuments } from './shared-corpus.ts';

const PEERS = {
  pipeline: { title: 'scikit-learn, pipeline', script: 'lexical_folds', args: ['pipeline'] },
  expert: { title: 'scikit-learn, expert', script: 'lexical_folds', args: ['expert'] },
  fasttext: { title: 'fastText', script: 'fasttext_folds', args: [] },
};

type PeerName = keyof typeof PEERS;

export interface SideBySideFlags {
  peers: PeerName[] | false;
  earlier?: string;
  python: string;
  minPerL1?: number;
  runs: number;
}

/** One way to run `tongues evaluate`, given its arguments for the corpus and the folds. */
export interface Side {
  title: string;
  command(args: string[], run: number): CommandLine;
}

export const peersOption = (usual = Object.keys(PEERS)): Option =>
  new Option('--peers <names...>').choices(Object.keys(PEERS)).default(usual);

export const addSideBySideOptions = (command: Command): Command =>
  command
    .option('--no-peers', 'time tongues alone')
    .option('--earlier <folder>', 'a built copy of an earlier release, to time as well')
    .addOption(pythonOption())
    .addOption(minPerL1Option())
    .addOption(runsOption(3));

/** Each ratio is to the first side. */
export async function crossValidateSideBySide(
  path: string,
  sides: readonly Side[],
  { peers, python, minPerL1, runs }: SideBySideFlags,
): Promise<void> {
  const documents = await loadWithFolds(path, minPerL1);
  const file = writeDocuments('folds', documents);
  const shareRight = (predicted: string[]): number =>
    documents.filter(({ l1 }, index) => l1 === predicted[index]).length / documents.length;
  const all = [
    ...sides.map(({ title, command }) => ({
      title,
      command: (run: number) => command(['evaluate', file, '--split', 'fold', '--json'], run),
      accuracy: (stdout: string): number => JSON.parse(stdout).accuracy,
    })),
    ...(peers || []).map((name) => ({
      title: PEERS[name].title,
      command: () => peer(python, PEERS[name].script, ...PEERS[name].args, file),
      accuracy: (stdout: string) => shareRight(JSON.parse(stdout)),
    })),
  ];
  const timings = timeInTurns(
    all.map(({ command }) => command),
    { cores: 2, runs },
  );
  console.log(`${path}: ${documents.length} texts\n`);
  printTable(
    ['system', 'accuracy', 'time', 'against the first', 'largest process'],
    timings.map(({ stdout, seconds, peakBytes }, index) => [
      all[index].title,
      formatPercent(all[index].accuracy(stdout)),
      formatSeconds(seconds),
      formatRatio(seconds / timings[0].seconds),
      formatBytes(peakBytes),
    ]),
  );
}
