import { features } from '@tongues/cli';
import { isUserError, parseOptions, type TrainingSet } from '@tongues/core';
import { stopwatch } from '../measure/stopwatch.ts';
import { trainingSetOf } from '../training-set.ts';
import type { Result, Sweep, Timer } from './case.ts';

/** A classifier is timed on the first of these that it accepts. */
const SYSTEMS = [
  { preset: 'lexical' },
  { config: { features: [{ use: 'char-ngrams', orders: { min: 1, max: 1 } }], classifier: 'svm' } },
  { config: { features: [{ use: 'language-models', weighting: 'count' }], classifier: 'svm' } },
];

export function classifierTimer({ corpus, registry, workers }: Sweep): Timer {
  const trainingSets: TrainingSet[] = [];
  async function time(name: string, system = 0): Promise<Result> {
    const classifier = await registry.get('classifier', name);
    const options = parseOptions(classifier.options, {}, name);
    trainingSets[system] ??= trainingSetOf(await features(corpus, { ...SYSTEMS[system], workers, cache: false }));
    const training = trainingSets[system];
    try {
      const { seconds } = await stopwatch(() =>
        classifier.score(classifier.fit(training, options), training.matrix, options),
      );
      return { seconds, note: `one fit, and scoring, on ${training.matrix.columns} columns` };
    } catch (error) {
      if (!isUserError(error) || system === SYSTEMS.length - 1) throw error;
      return time(name, system + 1);
    }
  }
  return time;
}
