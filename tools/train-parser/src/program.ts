import { createRandom } from '@tongues/core';
import { describeWeights, openPipeline } from '@tongues/parser';
import { PARTS, type Part, positiveInteger, readTreebanks } from '@tongues/tools-common';
import { Command, Option } from 'commander';
import { DISTORTIONS } from './distortions.ts';
import { makeFolder, saveWeights } from './save.ts';
import { score } from './score.ts';
import { SETTINGS, withEpochs } from './settings.ts';
import { train } from './train.ts';

const TREEBANKS = 'CoNLL-U and bracketed files, or folders of them';

function trainAction(paths: string[], { out, seed, epochs }: { out: string; seed: number; epochs?: number }): void {
  const { sentences } = readTreebanks(paths, 'train');
  makeFolder(out);
  console.error(`Training on ${sentences.length} sentences.`);
  const settings = epochs ? withEpochs(epochs) : SETTINGS;
  const onEpoch = (stage: keyof typeof settings, epoch: number): void =>
    console.error(`${stage}: epoch ${epoch} of ${settings[stage].epochs}`);
  saveWeights(out, train(sentences, { seed, settings, onEpoch }));
}

function scoreAction(
  weights: string,
  paths: string[],
  flags: { part: Part; distort?: keyof typeof DISTORTIONS },
): void {
  const { layers } = describeWeights(weights);
  const random = createRandom(1);
  const distort = flags.distort && DISTORTIONS[flags.distort];
  const read = readTreebanks(paths, flags.part).sentences;
  const sentences = distort ? read.map(({ tokens }) => ({ tokens: distort(tokens, random) })) : read;
  for (const [measure, value] of Object.entries(score(openPipeline(weights), layers, sentences))) {
    console.log(`${measure}\t${(100 * value).toFixed(2)}`);
  }
}

export function createProgram(): Command {
  const program = new Command('train-parser').description('Trains and scores the tagger and the parsers.');
  program
    .command('train')
    .description('train on the files, and on the training part of the folders')
    .argument('<treebank...>', TREEBANKS)
    .requiredOption('--out <folder>', 'where to write the weights')
    .option('--seed <n>', 'the same seed and files give the same bytes', positiveInteger, 1)
    .option('--epochs <n>', 'passes over the sentences; a small treebank wants more', positiveInteger)
    .action(trainAction);
  program
    .command('score')
    .description('score weights from gold words, in percent')
    .argument('<weights>', 'a folder that "train" wrote')
    .argument('<treebank...>', TREEBANKS)
    .addOption(new Option('--part <part>', 'the part to take from folders').choices(PARTS).default('dev'))
    .addOption(new Option('--distort <how>', 'spoil the words first').choices(Object.keys(DISTORTIONS)))
    .action(scoreAction);
  return program;
}
