import {
  argmax,
  type Classifier,
  type Matrix,
  mapRows,
  type Registry,
  rowOf,
  type Scores,
  softmax,
  type TrainingSet,
  UserError,
  type Workspace,
} from '@tongues/core';
import { blaming } from '../blame.ts';
import type { ClassifierUse } from '../config/system.ts';
import { scoredRows, selectRows, spreadScores } from './out-of-fold.ts';
import { race } from './race.ts';
import type { InnerFold } from './training.ts';

/** A classifier with the option sets to choose among. */
export interface BoundClassifier {
  plugin: Classifier;
  candidates: readonly unknown[];
}

export async function bindClassifier(
  { name, candidates }: ClassifierUse,
  registry: Registry,
): Promise<BoundClassifier> {
  return { plugin: await registry.get('classifier', name), candidates };
}

export interface ClassifierState {
  /** The candidate that the search chose. */
  choice: number;
  state: unknown;
}

export interface ClassifierTask {
  whole: TrainingSet;
  workspace: Workspace;
  split(): InnerFold[];
  /** The training set and held-out matrix of an inner fold. */
  divide(fold: InnerFold): { training: TrainingSet; heldOut: Matrix };
}

function checkScores({ name }: Classifier, sound: boolean, rows: number, width: number): void {
  if (sound) return;
  throw new UserError(
    `The classifier plugin "${name}" must give a number for each of ${width} L1s in each of ${rows} rows.`,
  );
}

function withProbabilities(
  plugin: Classifier,
  state: unknown,
  scores: Float64Array,
  rows: number,
  width: number,
): Scores {
  checkScores(plugin, scores.length === rows * width && !scores.some(Number.isNaN), rows, width);
  return { scores, probabilities: mapRows(scores, width, (row) => plugin.probabilities?.(row, state) ?? softmax(row)) };
}

export function classify(
  { plugin, candidates }: BoundClassifier,
  { choice, state }: ClassifierState,
  matrix: Matrix,
  width: number,
): Scores {
  return blaming(plugin, undefined, () =>
    withProbabilities(plugin, state, plugin.score(state, matrix, candidates[choice]), matrix.rows, width),
  );
}

function fitOne(plugin: Classifier, training: TrainingSet, options: unknown, workspace: Workspace): unknown {
  return workspace.lendTo(() => plugin.fit({ ...training, workspace }, options));
}

function* fitEach(
  { plugin, candidates }: BoundClassifier,
  training: TrainingSet,
  workspace: Workspace,
): Iterable<unknown> {
  if (plugin.fitEach) yield* plugin.fitEach({ ...training, workspace }, candidates);
  else for (const options of candidates) yield fitOne(plugin, training, options, workspace);
}

/** The first candidate that gets the most rows right. */
export function bestOf(
  results: readonly Scores[],
  { labels, labelNames }: Pick<TrainingSet, 'labels' | 'labelNames'>,
): number {
  const hits = ({ probabilities }: Scores): number =>
    labels.filter((label, row) => argmax(rowOf(probabilities, row, labelNames.length)) === label).length;
  return argmax(results.map(hits));
}

function fitByShortcut(
  { plugin, candidates }: BoundClassifier,
  { whole, split, workspace }: ClassifierTask,
): (ClassifierState & { outOfFold: Scores }) | undefined {
  let best: (ClassifierState & { outOfFold: Scores }) | undefined;
  for (const [choice, options] of candidates.entries()) {
    const fit = workspace.lendTo(() =>
      plugin.fitLeavingGroupsOut?.({ ...whole, workspace }, options, () => split().map(({ heldOut }) => heldOut)),
    );
    if (!fit) return undefined;
    const width = whole.labelNames.length;
    checkScores(
      plugin,
      fit.scores.length === whole.matrix.rows * width && !fit.scores.every(Number.isNaN),
      whole.matrix.rows,
      width,
    );
    const sample = scoredRows([fit.scores], whole.matrix.rows, width);
    const sampled = withProbabilities(plugin, fit.state, selectRows(fit.scores, sample, width), sample.length, width);
    const scores = spreadScores(sampled, sample, whole.matrix.rows, width);
    if (!best || bestOf([best.outOfFold, scores], whole) === 1) best = { choice, state: fit.state, outOfFold: scores };
  }
  return best;
}

/** Fits the best candidate. The out-of-fold scores that chose it are the ones that a combiner gets. */
export function fitClassifier(
  search: BoundClassifier,
  task: ClassifierTask,
  wantsOutOfFold: boolean,
): ClassifierState & { outOfFold?: Scores } {
  const { plugin, candidates } = search;
  const { whole, workspace } = task;
  const width = whole.labelNames.length;
  return blaming(plugin, undefined, () => {
    if (candidates.length === 1 && !wantsOutOfFold)
      return { choice: 0, state: fitOne(plugin, whole, candidates[0], workspace) };
    const quick = fitByShortcut(search, task);
    if (quick) return quick;

    const best = race(candidates.length, task.split(), whole, (fold, choices) => {
      const running = { plugin, candidates: choices.map((choice) => candidates[choice]) };
      return workspace.lendTo(() => {
        const { training, heldOut } = task.divide(fold);
        return Array.from(fitEach(running, training, workspace), (state, choice) =>
          classify(running, { choice, state }, heldOut, width),
        );
      });
    });
    return { ...best, state: fitOne(plugin, whole, candidates[best.choice], workspace) };
  });
}
