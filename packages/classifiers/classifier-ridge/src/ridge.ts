import { defineClassifier, type LinearModel, type TrainingSet, z } from '@tongues/core';
import { linearScores, roundWeights } from '@tongues/sparse';
import { paysToSolveExactly } from './choose-solver.ts';
import type { Problem, Solution } from './problem.ts';
import { solveExactly } from './solve-exactly.ts';
import { sampleGroups, solveWithFolds, solveWithSample } from './solve-iteratively.ts';

const options = z.strictObject({
  penalty: z
    .union([z.number().positive(), z.literal('auto')])
    .default(1)
    .describe('λ: lower fits the training texts more closely. auto suits about ten normalised n-gram blocks.'),
  solver: z.enum(['auto', 'iterative']).default('auto').describe('auto is exact up to about 2,000 to 4,000 texts.'),
  tolerance: z.number().positive().default(0.15).describe('Lower makes iteration come closer to the exact solution.'),
});

type Options = z.output<typeof options>;

const isExact = (training: TrainingSet, { solver }: Options): boolean =>
  solver === 'auto' && paysToSolveExactly(training);

/**
 * In a small corpus most of a row is features that few others share, and those act as a penalty already. That fades as
 * texts get many, so the penalty has to take over.
 */
const automaticPenalty = (rows: number): number => Math.min(10, Math.max(0.1, (rows - 4000) / 2000));

function problemOf(training: TrainingSet, { penalty, tolerance }: Options): Problem {
  return {
    ...training,
    penalty: penalty === 'auto' ? automaticPenalty(training.matrix.rows) : penalty,
    tolerance,
  };
}

/** Every fit is rounded as a model file stores it, so that an evaluation scores a text as the saved model would. */
const rounded = (solution: Solution): Solution => ({ ...solution, state: roundWeights(solution.state) });

export const ridge = defineClassifier<Options, LinearModel>({
  name: 'ridge',
  version: 4,
  description: 'Ridge regression on one-hot labels: exact with few texts, and iterative with many.',
  options,
  fit(training, options) {
    const problem = problemOf(training, options);
    return rounded(
      isExact(training, options) ? solveExactly(problem) : solveWithSample(problem, sampleGroups(training)),
    ).state;
  },
  fitLeavingGroupsOut(training, options, innerFolds) {
    if (training.groups.every((group) => group === 0)) return undefined;
    const problem = problemOf(training, options);
    if (isExact(training, options)) return rounded(solveExactly(problem));
    const sample = sampleGroups(training);
    return rounded(sample.size > 0 ? solveWithSample(problem, sample) : solveWithFolds(problem, innerFolds()));
  },
  score: linearScores,
  linear: (model) => model,
});
