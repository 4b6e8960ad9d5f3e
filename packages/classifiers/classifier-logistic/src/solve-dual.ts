import { RowStore } from '@tongues/sparse';
import type { Problem } from './problem.ts';
import type { Weights } from './weights.ts';

const MAX_PASSES = 1000;
const MAX_ROOT_STEPS = 50;

const sigmoid = (value: number): number => 1 / (1 + Math.exp(-value));

/**
 * The share s of its cost that a row's dual should take: s = σ(−rest − reach × s), where `rest` is the margin without
 * the row's own part, and `reach` its cost × ‖x‖². Newton's method on the logit of s, kept inside a bracket.
 */
function bestShare(rest: number, reach: number, guess: number): number {
  let low = -rest - reach;
  let high = -rest;
  let logit = guess;
  for (let step = 1; ; step++) {
    const share = sigmoid(logit);
    const excess = logit + rest + reach * share;
    if (Math.abs(excess) < 1e-6 || step === MAX_ROOT_STEPS) return share;
    if (excess > 0) high = logit;
    else low = logit;
    const next = logit - excess / (1 + reach * share * (1 - share));
    logit = next > low && next < high ? next : (low + high) / 2;
  }
}

/**
 * For each label, minimises ½‖w‖² + C Σᵢ log(1 + exp(−yᵢ w·xᵢ)), with y = 1 for its rows and −1 for the rest.
 * Dual coordinate descent (Yu, Huang and Lin 2011); one visit to a row serves all labels. It stops when the duals lie
 * within the tolerance, relative to their sum, of the values that the margins ask for.
 */
export function solveDual(problem: Problem): Weights {
  const { matrix, labels, sizes, cost, tolerance, stoppedShort } = problem;
  const random = problem.newRandom();
  const width = sizes.length;
  const store = new RowStore(matrix, width, problem.workspace);
  const { lanes } = store;
  /** Row-major. The weights are always C Σᵢ yᵢ shares[i] xᵢ. */
  const shares = new Float64Array(matrix.rows * width);
  const errors = new Float64Array(width);
  const totals = new Float64Array(width);

  function visit(row: number): void {
    const reach = cost * store.squaredNorm(row);
    store.dot(row);
    for (let label = 0, at = row * width; label < width; label++, at++) {
      if (sizes[label] === 0) continue;
      const y = label === labels[row] ? 1 : -1;
      const margin = y * lanes[label];
      const share = bestShare(margin - reach * shares[at], reach, -margin);
      errors[label] += cost * Math.abs(sigmoid(-margin) - shares[at]);
      totals[label] += cost * share;
      lanes[label] = y * cost * (share - shares[at]);
      shares[at] = share;
    }
    store.add(row);
  }

  const rows = Int32Array.from(labels.keys());
  let converged = false;
  for (let pass = 0; pass < MAX_PASSES && !converged; pass++) {
    errors.fill(0);
    totals.fill(0);
    for (const row of random.shuffle(rows)) visit(row);
    converged = errors.every((error, label) => error <= tolerance * totals[label]);
  }
  if (!converged) stoppedShort();
  return { values: store.weights(), slots: null };
}
