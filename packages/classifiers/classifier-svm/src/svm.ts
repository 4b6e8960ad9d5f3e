import { defineClassifier, type LinearModel, type TrainingSet, UserError, z } from '@tongues/core';
import { linearScores } from '@tongues/sparse';
import { type DualProblem, DualSolver } from './dual-solver.ts';

const options = z.strictObject({
  cost: z.number().positive().default(1).describe('C: higher fits the training texts more closely.'),
  classWeights: z
    .union([z.enum(['none', 'balanced']), z.record(z.string(), z.number().positive())])
    .default('none')
    .describe("Multiplies the cost of each L1's own texts: inversely to their number, or as given by name."),
  tolerance: z
    .number()
    .positive()
    .default(0.01)
    .describe('The duality gap at which to stop, as a share of the objective.'),
});

type Options = z.output<typeof options>;

function labelCosts({ labels, labelNames }: TrainingSet, { classWeights }: Options): number[] | undefined {
  if (classWeights === 'none') return undefined;
  if (classWeights === 'balanced') {
    const sizes = labelNames.map((_, label) => labels.filter((each) => each === label).length);
    return sizes.map((size) => labels.length / (labelNames.length * size));
  }
  const given = new Map(Object.entries(classWeights));
  const stranger = [...given.keys()].find((name) => !labelNames.includes(name));
  if (stranger !== undefined) {
    throw new UserError(`classWeights names "${stranger}", expected one of: ${labelNames.join(', ')}.`);
  }
  return labelNames.map((name) => given.get(name) ?? 1);
}

function problem(training: TrainingSet, options: Options): DualProblem {
  const { cost, tolerance } = options;
  return { cost, tolerance, labelCosts: labelCosts(training, options) };
}

/** A search's fits only rank the candidates, which takes less precision. */
function roughly({ tolerance, ...rest }: DualProblem): DualProblem {
  return { ...rest, tolerance: Math.max(tolerance, Math.min(3 * tolerance, 0.03)), isRough: true };
}

export const svm = defineClassifier<Options, LinearModel>({
  name: 'svm',
  version: 3,
  description: 'A linear support vector machine: one against the rest, L2-regularised, with a squared hinge loss.',
  options,
  fit: (training, options) => new DualSolver(training).solve(problem(training, options)),
  *fitEach(training, candidates) {
    const solver = new DualSolver(training);
    for (const candidate of candidates) {
      const own = problem(training, candidate);
      yield solver.solve(candidates.length > 1 ? roughly(own) : own);
    }
  },
  score: linearScores,
  linear: (model) => model,
});
