import { readFileSync } from 'node:fs';
import { createRandom } from '@tongues/core';
import { denseMatrix } from '@tongues/sparse';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ridge } from './index.ts';
import { draw, largestGap, options, trainingSet } from './testing/problems.ts';

const reference = JSON.parse(
  readFileSync(new URL('../../../../test-fixtures/linear/ridge.json', import.meta.url), 'utf8'),
);

describe.each(['auto', 'iterative'])('the %s solver', (solver) => {
  const settings = options({ penalty: 2, solver, tolerance: 1e-5 });

  test("gives scikit-learn's weights", () => {
    const model = ridge.fit(trainingSet(reference.rows, reference.labels), settings);
    expect(largestGap(model.weights, reference.plain.weights)).toBeLessThan(1e-4);
    expect(largestGap(model.bias, reference.plain.bias)).toBeLessThan(1e-4);
  });

  test("with no features, scores each label's share", () => {
    const matrix = { ...denseMatrix([], 0), rows: 4 };
    const model = ridge.fit(trainingSet([[]], [0, 0, 0, 2], { matrix }), settings);
    expect(largestGap(model.bias, [0.75, 0, 0.25])).toBeLessThan(1e-6);
  });
});

test('exact and iterative agree where there are several panels of rows and of common columns', () => {
  const { rows, labels } = draw(1, 100, 2500);
  const training = trainingSet(rows, labels);
  const exact = ridge.fit(training, options({ penalty: 0.1 }));
  const iterative = ridge.fit(training, options({ penalty: 0.1, solver: 'iterative', tolerance: 1e-6 }));
  expect(largestGap(exact.weights, iterative.weights)).toBeLessThan(1e-5);
  expect(largestGap(exact.bias, iterative.bias)).toBeLessThan(1e-5);
});

test.each([
  [0.15, 0.02],
  [0.001, 0.0001],
])("at tolerance %d, many rows' mean scores are within %d of the labels' shares", (tolerance, gap) => {
  const { rows, labels } = draw(3, 30_000, 4);
  const training = trainingSet(rows, labels);
  const settings = options({ penalty: 10, solver: 'iterative', tolerance });
  const scores = ridge.score(ridge.fit(training, settings), training.matrix, settings);
  const errors = [0, 1, 2].map(
    (label) => labels.reduce((sum, own, row) => sum + scores[row * 3 + label] - Number(own === label), 0) / rows.length,
  );
  expect(largestGap(errors, [0, 0, 0])).toBeLessThan(gap);
});

/** The scores of the rows that pass the test, from a fit on the others. */
function refitted({ rows, labels }, isHeldOut, settings) {
  const kept = (_, row) => !isHeldOut(row);
  const model = ridge.fit(trainingSet(rows.filter(kept), labels.filter(kept)), settings);
  return ridge.score(model, denseMatrix(rows.filter((_, row) => isHeldOut(row)).flat(), rows[0].length), settings);
}

test("closed-form scores are those of refitting without the row's group, and the state is that of fit", () => {
  const size = fc.integer({ min: 6, max: 70 });
  const property = fc.property(
    fc.nat(),
    size,
    size,
    fc.integer({ min: 3, max: 6 }),
    (seed, count, columns, authors) => {
      const problem = draw(seed, count, columns);
      const groups = Int32Array.from(problem.labels, (_, row) => (row === 0 ? 0 : 1 + (row % (authors - 1))));
      const training = trainingSet(problem.rows, problem.labels, { groups });
      const settings = options({ penalty: 0.3 });
      const { state, scores } = ridge.fitLeavingGroupsOut(training, settings);
      expect(state).toEqual(ridge.fit(training, settings));
      for (let group = 0; group < authors; group++) {
        const own = scores.filter((_, cell) => groups[Math.floor(cell / 3)] === group);
        expect(
          largestGap(
            own,
            refitted(problem, (row) => groups[row] === group, settings),
          ),
        ).toBeLessThan(1e-4);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('one group cannot be left out', () => {
  const { rows, labels } = draw(2, 20, 10);
  expect(
    ridge.fitLeavingGroupsOut(trainingSet(rows, labels, { groups: new Int32Array(20) }), options()),
  ).toBeUndefined();
});

test('by iteration, each inner fold is scored by a fit that did not see its labels', () => {
  const problem = draw(2, 900, 40);
  const folds = [0, 1, 2].map((fold) => Int32Array.from(problem.labels.keys()).filter((row) => row % 3 === fold));
  const settings = options({ solver: 'iterative', tolerance: 1e-4 });
  const fit = (labels) => ridge.fitLeavingGroupsOut(trainingSet(problem.rows, labels), settings, () => folds);
  const inFold = (scores, fold) => scores.filter((_, cell) => Math.floor(cell / 3) % 3 === fold);
  const { state, scores } = fit(problem.labels);

  expect(state).toEqual(ridge.fit(trainingSet(problem.rows, problem.labels), settings));
  for (const fold of folds.keys()) {
    const without = refitted(problem, (row) => row % 3 === fold, settings);
    // The centre is that of all the rows, which moves the bias a little.
    expect(largestGap(inFold(scores, fold), without)).toBeLessThan(0.02);
    const changed = fit(problem.labels.map((label, row) => (row % 3 === fold ? (label + 1) % 3 : label)));
    expect(inFold(changed.scores, fold)).toEqual(inFold(scores, fold));
  }
});

test('of a large set, a tenth of the groups are scored, by a fit that did not see their labels', () => {
  const problem = draw(3, 20_000, 12);
  const groups = Int32Array.from(problem.labels, (_, row) => row >> 1);
  const training = trainingSet(problem.rows, problem.labels, { groups });
  const settings = options({ penalty: 30, tolerance: 1e-4 });
  const { state, scores } = ridge.fitLeavingGroupsOut(training, settings);
  const isScored = (row) => !Number.isNaN(scores[row * 3]);
  const given = scores.filter((score) => !Number.isNaN(score));

  expect(state).toEqual(ridge.fit(training, settings));
  expect(given.length / scores.length).toBeCloseTo(0.1, 2);
  expect(groups.every((group, row) => isScored(row) === isScored(group * 2))).toBe(true);
  const without = largestGap(given, refitted(problem, isScored, settings));
  const inSample = ridge.score(state, training.matrix, settings).filter((_, cell) => !Number.isNaN(scores[cell]));
  expect(without).toBeLessThan(0.002);
  expect(largestGap(given, inSample)).toBeGreaterThan(5 * without);
});

test.each([
  [50, 0.1],
  [10_000, 3],
  [30_000, 10],
])('the automatic penalty for %i texts is %d', (size, penalty) => {
  const { rows, labels } = draw(4, size, 6);
  const training = trainingSet(rows, labels);
  expect(ridge.fit(training, options({ penalty: 'auto' }))).toEqual(ridge.fit(training, options({ penalty })));
});

test('a penalty that rounding would swallow is refused', () => {
  const rows = Array.from({ length: 40 }, (_, row) => [1e6 + row * 1234.5]);
  const training = trainingSet(
    rows,
    rows.map((_, row) => row % 3),
  );
  expect(() => ridge.fit(training, options({ penalty: 1e-3 }))).toThrow(/Raise it, or give the blocks a norm/);
});

test.each([2, 16, 17, 35])('exact and iterative agree on %i labels, however they fall into lanes', (width) => {
  const { rows } = draw(5, 70, 60);
  const labelNames = Array.from({ length: width }, (_, label) => `L${label}`);
  const training = trainingSet(
    rows,
    rows.map((_, row) => row % width),
    { labelNames },
  );
  const exact = ridge.fit(training, options());
  const folds = [0, 1, 2].map((fold) => Int32Array.from(rows.keys()).filter((row) => row % 3 === fold));
  const { state } = ridge.fitLeavingGroupsOut(training, options({ solver: 'iterative', tolerance: 1e-6 }), () => folds);
  expect(largestGap(exact.weights, state.weights)).toBeLessThan(1e-5);
  expect(largestGap(exact.bias, state.bias)).toBeLessThan(1e-5);
});

describe('a matrix that is large enough to round', () => {
  // More rows than columns, and both signs: here weights from other values than the Gram matrix's would be far off.
  const random = createRandom(6);
  const labels = Array.from({ length: 900 }, () => random.below(3));
  const value = (label, column) => (random.next() - 0.5 + (column % 3 === label ? 0.05 : 0)) / 5.5;
  const rows = labels.map((label) => Array.from({ length: 360 }, (_, column) => value(label, column)));
  const training = trainingSet(rows, labels);
  const scoresOf = (model) => ridge.score(model, training.matrix);

  test('gives nearly the scores of the values as they are', () => {
    const exact = ridge.fit(training, options({ penalty: 0.1 }));
    const iterative = ridge.fit(training, options({ penalty: 0.1, solver: 'iterative', tolerance: 1e-4 }));
    const gap = largestGap(scoresOf(exact), scoresOf(iterative));
    expect(gap).toBeGreaterThan(1e-3);
    expect(gap).toBeLessThan(0.05);
  });

  test('is not rounded where that would rival the penalty, so the gradient is zero', () => {
    const model = ridge.fit(training, options({ penalty: 0.005 }));
    const misses = scoresOf(model).map((score, cell) => Number(labels[Math.floor(cell / 3)] === cell % 3) - score);
    const pulls = model.weights.map((_, cell) =>
      rows.reduce((sum, row, index) => sum + row[Math.floor(cell / 3)] * misses[index * 3 + (cell % 3)], 0),
    );
    expect(
      largestGap(
        pulls,
        model.weights.map((weight) => 0.005 * weight),
      ),
    ).toBeLessThan(1e-3);
  });
});
