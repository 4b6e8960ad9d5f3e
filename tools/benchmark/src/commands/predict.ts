import { statSync } from 'node:fs';
import { loadCorpus } from '@tongues/cli';
import { Command } from 'commander';
import { peer } from '../measure/peers.ts';
import { type CommandLine, earlierTongues, run, timeInTurns, tongues } from '../measure/process.ts';
import { scratchPath } from '../measure/scratch.ts';
import { formatBytes, formatRatio, formatSeconds, printTable } from '../measure/table.ts';
import { positiveInteger } from '../options.ts';
import { writeDocuments } from '../shared-corpus.ts';
import { addSideBySideOptions } from '../side-by-side.ts';

interface Flags {
  preset: string;
  texts: number;
  cores: number;
  peers: boolean;
  earlier?: string;
  python: string;
  minPerL1?: number;
  runs: number;
}

interface Predictor {
  title: string;
  train(corpus: string, model: string): CommandLine;
  predict(model: string, texts: string): CommandLine;
}

function predictorsFor({ preset, peers, earlier, python }: Flags): Predictor[] {
  const ours = (title: string, program: (...args: string[]) => CommandLine): Predictor => ({
    title,
    train: (corpus, model) => program('train', corpus, '--preset', preset, '--no-cache', '--out', model),
    predict: (model, texts) => program('predict', model, texts, '--json'),
  });
  const pipeline: Predictor = {
    title: 'scikit-learn',
    train: (corpus, model) => peer(python, 'lexical_model', 'train', model, corpus),
    predict: (model, texts) => peer(python, 'lexical_model', 'predict', model, texts),
  };
  return [
    ours('tongues', tongues),
    ...(earlier ? [ours('earlier release', (...args) => earlierTongues(earlier, ...args))] : []),
    ...(peers ? [pipeline] : []),
  ];
}

async function compare(path: string, flags: Flags): Promise<void> {
  const { texts, cores, minPerL1, runs } = flags;
  const { documents } = await loadCorpus(path, { minPerL1 });
  const training = writeDocuments('training', documents);
  const predictors = predictorsFor(flags).map((each, index) => ({ ...each, model: scratchPath(`model-${index}`) }));
  for (const { train, model } of predictors) run(train(training, model));

  const rows = [1, texts].flatMap((length) => {
    const batch = Array.from({ length }, (_, index) => ({
      id: `t${index}`,
      text: documents[index % documents.length].text,
    }));
    const file = writeDocuments('batch', batch);
    const commands = predictors.map(
      ({ predict, model }) =>
        () =>
          predict(model, file),
    );
    const timings = timeInTurns(commands, { cores, runs });
    return timings.map(({ seconds, peakBytes }, side) => [
      predictors[side].title,
      String(length),
      formatSeconds(seconds),
      (length / seconds).toFixed(1),
      formatRatio(seconds / timings[0].seconds),
      formatBytes(peakBytes),
      `${(statSync(predictors[side].model).size / 1e6).toFixed(1)} MB`,
    ]);
  });
  printTable(['system', 'texts', 'time', 'texts a second', 'against ours', 'peak memory', 'model'], rows);
}

export const predict: Command = new Command('predict')
  .description('label one text and a batch, beside a pickled lexical pipeline: whole process')
  .argument('<corpus>', 'trains the models, and supplies the texts')
  .option('--preset <name>', 'our system; the peer stays the same', 'lexical')
  .option('--texts <n>', 'the size of the batch; a smaller corpus is repeated', positiveInteger, 10_000)
  .option('--cores <n>', 'the cores that each may use', positiveInteger, 1)
  .action(compare);

addSideBySideOptions(predict);
