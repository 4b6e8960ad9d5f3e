import { argmax, rowOf } from '@tongues/core';
import { linearScores } from '@tongues/sparse';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { logistic } from './index.ts';
import { fit, fixture, trainingSet } from './testing/fit.ts';

function load(name, labelCount) {
  const { rows, labels } = fixture(name);
  return trainingSet(rows, labels, labelCount);
}

// The objectives of the models that LIBLINEAR 2.3.0 gave with `-e 1e-8`: `-s 6` is l1, `-s 0` l2, `-B 1` the intercept.
test.each([
  ['wide', {}, 159.8924],
  ['wide', { cost: 20 }, 392.1748],
  ['wide', { intercept: true }, 156.0033],
  ['wide', { penalty: 'l2' }, 78.4098],
  ['wide', { penalty: 'l2', cost: 5, intercept: true }, 154.3828],
  ['tall', {}, 134.2012],
  ['tall', { cost: 20 }, 2387.1427],
  ['tall', { intercept: true }, 128.2829],
  ['tall', { penalty: 'l2' }, 126.8766],
  ['tall', { penalty: 'l2', cost: 5, intercept: true }, 562.7888],
])("on %s with %j it reaches LIBLINEAR's optimum", (name, options, optimum) => {
  expect(fit(load(name), { ...options, tolerance: 1e-5 }).objective / optimum).toBeCloseTo(1, 4);
});

test.each([
  ['wide', 160.005],
  ['tall', 134.252],
])('on %s its defaults come within 0.5% of `liblinear-train -s 6`', (name, reference) => {
  expect(Math.abs(fit(load(name)).objective / reference - 1)).toBeLessThan(0.005);
});

test('thousands of columns, which descent visits in runs, reach the same optimum', () => {
  // Under L1, copies of a column share its weight and leave the optimum as it is.
  const { rows, labels } = fixture('wide');
  const copied = rows.map((row) => Array(25).fill(row).flat());
  expect(fit(trainingSet(copied, labels), { cost: 20, tolerance: 1e-5 }).objective / 392.1748).toBeCloseTo(1, 4);
});

test('its probabilities are those of `liblinear-predict -b 1`', () => {
  const { scores } = fit(load('tall'), { tolerance: 1e-6 });
  const expected = [0.769244, 0.103549, 0.127207].map((value) => expect.closeTo(value, 3));
  expect([...logistic.probabilities(rowOf(scores, 0, 3))]).toEqual(expected);
});

test.each([[[40, 50, 0]], [[-900, -800, -1000]]])('the top probability is the top score of %j', (scores) => {
  expect(argmax(logistic.probabilities(Float64Array.from(scores)))).toBe(1);
});

test('it says so when tiny values leave every weight at zero', () => {
  const note = vi.fn();
  const { scores } = fit({
    ...trainingSet(
      [
        [0.01, 0],
        [0, 0.02],
      ],
      [0, 1],
    ),
    note,
  });
  expect([...scores]).toEqual([0, 0, 0, 0]);
  expect(note).toHaveBeenCalledWith(expect.stringMatching(/every weight at zero/));
});

describe.each([
  ['wide', 'l1'],
  ['wide', 'l2'],
  ['tall', 'l2'],
])('on %s with %s', (name, penalty) => {
  const options = { penalty, tolerance: 1e-5 };

  test('labels with no rows are never predicted, and the others keep their scores', () => {
    const training = load(name);
    const width = training.labelNames.length;
    const plain = fit(training, options).scores;
    const { scores } = fit({ ...load(name, 20), labels: training.labels.map((label) => label + 13) }, options);
    for (let row = 0; row < training.matrix.rows; row++) {
      expect(argmax(rowOf(scores, row, 20))).toBe(argmax(rowOf(plain, row, width)) + 13);
    }
  });

  test('the linear form gives the scores, and a fit does not depend on the one before', () => {
    const training = load(name);
    const { state, scores } = fit(training, { penalty, intercept: true });
    expect(linearScores(logistic.linear(state), training.matrix)).toEqual(scores);
    fit(load('wide'), { cost: 20 });
    expect(fit(training, { penalty, intercept: true }).state).toEqual(state);
  });
});

test('the L1 weights meet the optimality conditions on any small problem', () => {
  const example = fc.tuple(fc.array(fc.integer({ min: -3, max: 6 }), { minLength: 4, maxLength: 4 }), fc.nat(18));
  const property = fc.property(fc.array(example, { minLength: 1, maxLength: 40, size: 'max' }), (examples) => {
    const training = trainingSet(
      examples.map(([row]) => row),
      examples.map(([, label]) => label),
      19,
    );
    const { scores, weights } = fit({ ...training, note() {} }, { tolerance: 1e-5 });
    for (const label of new Set(training.labels)) {
      for (let column = 0; column < 4; column++) {
        const gradient = examples.reduce(
          (sum, [row, own], index) =>
            sum + row[column] * (1 / (1 + Math.exp(-scores[index * 19 + label])) - (own === label)),
          0,
        );
        const weight = weights[column * 19 + label];
        expect(weight === 0 ? Math.abs(gradient) - 1 : Math.abs(gradient + Math.sign(weight))).toBeLessThan(0.05);
      }
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['wide', { cost: 5 }],
  ['tall', { intercept: true }],
  ['tall', { penalty: 'l2' }],
])('on %s with %j, out-of-fold scores are those of refitting, and the state is that of fit', (name, given) => {
  const { rows, labels } = fixture(name);
  // One label is in one fold only. Among many columns, its weights would have no single optimum.
  if (name === 'tall') labels[0] = Math.max(...labels) + 1;
  const width = Math.max(...labels) + 1;
  const options = logistic.options.parse({ ...given, tolerance: 1e-5 });
  const training = { ...trainingSet(rows, labels), note() {} };
  const folds = [0, 1, 2, 3, 4].map((fold) => Int32Array.from(rows.keys()).filter((row) => row % 5 === fold));
  const { state, scores } = logistic.fitLeavingGroupsOut(training, options, () => folds);
  expect(state).toEqual(logistic.fit(training, options));
  for (const fold of folds.keys()) {
    const part = (isHeldOut) => {
      const isIn = (_, row) => (row % 5 === fold) === isHeldOut;
      return { ...trainingSet(rows.filter(isIn), labels.filter(isIn), width), note() {} };
    };
    const refitted = logistic.score(logistic.fit(part(false), options), part(true).matrix);
    const own = scores.filter((_, cell) => Math.floor(cell / width) % 5 === fold);
    expect([...own]).toEqual(Array.from(refitted, (score) => expect.closeTo(score, 1)));
  }
});
