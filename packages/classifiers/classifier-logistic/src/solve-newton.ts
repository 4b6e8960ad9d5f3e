import { chunksOf } from '@tongues/core';
import { UNSEEN_LOG_ODDS } from '@tongues/sparse';
import type { NewtonPasses } from './newton-passes.ts';
import type { Problem } from './problem.ts';
import type { Weights } from './weights.ts';

const MAX_NEWTON_STEPS = 100;
const MAX_DESCENT_PASSES = 1000;
const SMALLEST_STEP = 2 ** -20;
/** A step must bring this share of the decrease that it promised. */
const SUFFICIENT_DECREASE = 0.01;

/** Descends until each live lane meets its goal. A goal that one pass meets was too loose, and is tightened. */
function findDirection(passes: NewtonPasses, live: readonly boolean[], goals: Float64Array): void {
  let descending = live;
  for (let pass = 0; pass < MAX_DESCENT_PASSES && descending.includes(true); pass++) {
    const violations = passes.descend(live, descending);
    descending = descending.map((still, lane) => still && violations[lane] > goals[lane]);
    if (pass === 0) goals.set(descending.map((still, lane) => (still ? goals[lane] : goals[lane] / 4)));
  }
}

/** Halves each lane's step until it pays, and takes it. Returns the new objectives. */
function searchLine(passes: NewtonPasses, live: readonly boolean[], objectives: Float64Array): Float64Array {
  const promised = passes.endDescent(live);
  let sizes = live.map(Number);
  for (;;) {
    const tried = passes.tryStep(sizes);
    const tooLong = sizes.map(
      (size, lane) => size > 0 && !(tried[lane] <= objectives[lane] + SUFFICIENT_DECREASE * size * promised[lane]),
    );
    if (!tooLong.includes(true)) {
      passes.takeStep();
      return tried;
    }
    sizes = sizes.map((size, lane) => (!tooLong[lane] ? size : size > SMALLEST_STEP ? size / 2 : 0));
  }
}

const groupsOf = (sizes: Float64Array, { width }: NewtonPasses): number[][] =>
  chunksOf(
    [...sizes.keys()].filter((label) => sizes[label] > 0),
    width,
  );

/** `sizes` has how many of the rows in use each label has. Returns whether it met the tolerance. */
function solveGroup(passes: NewtonPasses, group: number[], sizes: Float64Array, tolerance: number): boolean {
  const total = sizes.reduce((sum, size) => sum + size);
  let objectives = passes.start(group);
  let live = group.map(() => true);
  let violations = passes.selectColumns(live);
  const descentGoals = violations.slice();
  const goals = group.map((label, lane) => {
    const smallerSide = Math.min(sizes[label], total - sizes[label]) || total;
    return (violations[lane] * tolerance * smallerSide) / total;
  });

  for (let step = 0; step < MAX_NEWTON_STEPS; step++) {
    live = live.map((still, lane) => still && violations[lane] > goals[lane]);
    if (!live.includes(true)) return true;
    // A direction need not be much more exact than the solution has to be.
    descentGoals.set(goals.map((goal, lane) => Math.max(descentGoals[lane], goal / 2)));
    findDirection(passes, live, descentGoals);
    const before = objectives;
    objectives = searchLine(passes, live, before);
    // A lane that gains nothing has reached the limit of single precision.
    live = live.map((still, lane) => still && objectives[lane] < before[lane]);
    if (live.includes(true)) violations = passes.selectColumns(live);
  }
  return false;
}

/**
 * For each label, minimises penalty(w) + C Σᵢ log(1 + exp(−yᵢ w·xᵢ)), with y = 1 for its rows and −1 for the rest.
 * newGLMNET (Yuan, Ho and Lin 2012): Newton steps, each found by coordinate descent. As in LIBLINEAR, it stops when
 * the subgradient's 1-norm has fallen to tolerance × the smaller side's share of the rows × its value at w = 0.
 */
export function solveNewton(problem: Problem, passes: NewtonPasses): Weights {
  const { matrix, sizes, tolerance } = problem;
  const { columns, weights, width } = passes;
  const slots = new Int32Array(matrix.columns);
  const values: number[] = Array(sizes.length).fill(0);

  for (const group of groupsOf(sizes, passes)) {
    if (!solveGroup(passes, group, sizes, tolerance)) problem.stoppedShort();
    for (let cell = 0; cell < weights.length; cell++) {
      if (weights[cell] === 0) continue;
      const column = columns[Math.floor(cell / width)];
      if (slots[column] === 0) {
        slots[column] = values.length / sizes.length;
        for (let label = 0; label < sizes.length; label++) values.push(0);
      }
      values[slots[column] * sizes.length + group[cell % width]] = weights[cell];
    }
  }
  return { values: Float32Array.from(values), slots };
}

/**
 * Each row's scores from a fit without its fold. The fits share the layout of the matrix and nothing else: at this
 * tolerance, even steps that were taken together would let a fold's own labels into its scores.
 */
export function scoreFolds(problem: Problem, passes: NewtonPasses, folds: readonly Int32Array[]): Float64Array {
  const { labels, sizes, tolerance } = problem;
  const scores = new Float64Array(labels.length * sizes.length).fill(UNSEEN_LOG_ODDS);
  for (const heldOut of folds) {
    const left = sizes.slice();
    for (const row of heldOut) left[labels[row]]--;
    passes.holdOut(heldOut);
    for (const group of groupsOf(left, passes)) {
      solveGroup(passes, group, left, tolerance);
      const own = passes.scoreRows();
      for (const row of heldOut) {
        for (let lane = 0; lane < group.length; lane++) {
          scores[row * sizes.length + group[lane]] = own[row * passes.width + lane];
        }
      }
    }
  }
  return scores;
}
