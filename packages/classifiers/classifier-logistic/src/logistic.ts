import { createRandom, defineClassifier, type Matrix, type TrainingSet, Workspace, z } from '@tongues/core';
import { linearScores, sigmoidShares, UNSEEN_LOG_ODDS } from '@tongues/sparse';
import { NewtonPasses } from './newton-passes.ts';
import type { Problem } from './problem.ts';
import { solveDual } from './solve-dual.ts';
import { scoreFolds, solveNewton } from './solve-newton.ts';
import { denseWeights, inSlots, type Weights } from './weights.ts';

const options = z.strictObject({
  penalty: z.enum(['l1', 'l2']).default('l1').describe('l1 leaves most weights at zero; l2 shrinks them all.'),
  cost: z.number().positive().max(1e6).default(1).describe('C: higher fits the training texts more closely.'),
  intercept: z.boolean().default(false).describe('Adds a constant feature, which is penalised like the others.'),
  tolerance: z.number().positive().default(0.01),
});

type Options = z.output<typeof options>;

interface State extends Weights {
  columns: number;
  bias: Float32Array;
}

function withConstantColumn(matrix: Matrix): Matrix {
  return {
    ...matrix,
    columns: matrix.columns + 1,
    longestRow: matrix.longestRow + 1,
    readRow(row, columns, values) {
      const length = matrix.readRow(row, columns, values);
      columns[length] = matrix.columns;
      values[length] = 1;
      return length + 1;
    },
  };
}

function problemOf({ matrix, labels, labelNames, seed, note, workspace }: TrainingSet, options: Options): Problem {
  const sizes = new Float64Array(labelNames.length);
  for (const label of labels) sizes[label]++;
  return {
    matrix: options.intercept ? withConstantColumn(matrix) : matrix,
    labels,
    sizes,
    penalty: options.penalty,
    cost: options.cost,
    tolerance: options.tolerance,
    newRandom: () => createRandom(seed, 'logistic order'),
    workspace: workspace ?? new Workspace(),
    stoppedShort: () =>
      note('Logistic regression stopped short of its tolerance. Normalise the features or lower the cost.'),
  };
}

/** The dual is the quicker form for n-grams, but crawls where rows outnumber columns, as in a stacker's input. */
const suitsDual = ({ matrix }: TrainingSet, { penalty }: Options): boolean =>
  penalty === 'l2' && matrix.columns > matrix.rows;

function stateOf(weights: Weights, problem: Problem, training: TrainingSet): State {
  const { columns } = training.matrix;
  if (weights.values.every((weight) => weight === 0)) {
    training.note(
      `At cost ${problem.cost}, logistic regression left every weight at zero, so all texts get the same label. ` +
        'Raise the cost, or weight the features as binary or tfidf.',
    );
  }
  const intercepts = denseWeights(weights, problem.sizes.length, columns, problem.matrix.columns);
  const bias = Float32Array.from(problem.sizes, (size, label) =>
    size > 0 ? (intercepts[label] ?? 0) : UNSEEN_LOG_ODDS,
  );
  return { ...weights, columns, bias };
}

export const logistic = defineClassifier<Options, State>({
  name: 'logistic',
  version: 2,
  description: 'Logistic regression with an L1 or L2 penalty, one against the rest, as in LIBLINEAR.',
  options,
  fit(training, options) {
    const problem = problemOf(training, options);
    const weights = suitsDual(training, options) ? solveDual(problem) : solveNewton(problem, new NewtonPasses(problem));
    return stateOf(weights, problem, training);
  },
  fitLeavingGroupsOut(training, options, innerFolds) {
    if (suitsDual(training, options)) return undefined;
    const problem = problemOf(training, options);
    const passes = new NewtonPasses(problem);
    const state = stateOf(solveNewton(problem, passes), problem, training);
    return { state, scores: scoreFolds(problem, passes, innerFolds()) };
  },
  keepsAllRows: ({ penalty }) => penalty === 'l1',
  score: (state, matrix) => linearScores({ weights: state.values, bias: state.bias }, inSlots(matrix, state)),
  probabilities: sigmoidShares,
  linear: (state) => ({ weights: denseWeights(state, state.bias.length, 0, state.columns), bias: state.bias }),
});
