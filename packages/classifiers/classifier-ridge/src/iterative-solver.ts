import { createRandom, type LinearModel, type Random } from '@tongues/core';
import { RowStore } from '@tongues/sparse';
import { LaneFit } from './lane-fit.ts';
import type { Problem } from './problem.ts';

const MAX_PASSES = 1000;

/** A sample's mean puts a score off by its spread / √rows, here a sixteenth of the tolerance. It saves most of a pass. */
const rowsForMean = (tolerance: number): number => Math.ceil((16 / tolerance) ** 2);

/**
 * Solves the problem by dual coordinate descent (Shalev-Shwartz and Zhang 2013). One visit to a row serves all labels of
 * several fits, each with lanes of its own. A fit comes out the same whichever others run beside it.
 * The mean row μ is stored in one more lane, so each visit gets μ·x for nothing.
 */
export class IterativeSolver {
  private readonly problem: Problem;
  private readonly store: RowStore;
  /** The lanes of one fit, and the lane of μ. */
  private readonly width: number;
  private readonly meanLane: number;
  private readonly mean: Float32Array;
  private readonly square: number = 0;
  private random!: Random;
  private fits: LaneFit[] = [];

  constructor(problem: Problem, fitsAtOnce: number) {
    const { matrix, labelNames } = problem;
    this.problem = problem;
    this.width = labelNames.length - 1;
    this.meanLane = fitsAtOnce * this.width;
    this.store = new RowStore(matrix, this.meanLane + 1, problem.workspace);
    const rows = Int32Array.from(problem.labels.keys());
    const sample = createRandom(problem.seed, 'ridge mean')
      .shuffle(rows)
      .slice(0, rowsForMean(problem.tolerance))
      .sort();
    this.store.lanes[this.meanLane] = 1 / sample.length;
    for (const row of sample) this.store.add(row);
    this.mean = this.store.weights(this.meanLane, 1);
    for (let column = 0; column < this.mean.length; column++) this.square += this.mean[column] ** 2;
  }

  /** Starts a fit without each of these sets of rows. They owe nothing to earlier fits. */
  start(heldOut: readonly ReadonlySet<number>[]): void {
    const { problem, store, width } = this;
    if (this.fits.length > 0) store.clear(this.meanLane);
    this.random = createRandom(problem.seed, 'ridge order');
    this.fits = heldOut.map(
      (_, fit) => new LaneFit(problem, store.lanes.subarray(fit * width, (fit + 1) * width), this.square),
    );
    this.resume(heldOut);
  }

  /** Takes in rows that were held out. Each fit starts from its last solution. */
  resume(heldOut: readonly ReadonlySet<number>[]): void {
    for (const [index, fit] of this.fits.entries()) fit.holdOut(heldOut[index]);
    const rows = Int32Array.from(this.problem.labels.keys());
    const steps = new Float32Array(this.store.lanes.length);
    const open = new Map(this.fits.map((fit, index) => [fit, index * this.width]));
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      for (const row of this.random.shuffle(rows)) this.visit(row, open, steps);
      for (const fit of open.keys()) if (fit.endPass()) open.delete(fit);
      if (open.size === 0) return;
    }
    this.problem.note(
      `Ridge stopped short of its tolerance after ${MAX_PASSES} passes. Give the blocks a norm, or raise the penalty.`,
    );
  }

  /** Writes each fit's scores for the rows that it holds out. */
  scoreHeldOut(scores: Float64Array): void {
    for (const fit of this.fits) {
      for (const row of fit.heldOut) {
        this.store.dot(row);
        fit.writeScores(this.store.lanes[this.meanLane], scores, row * (this.width + 1));
      }
    }
  }

  /** The last fit's model. */
  model(): LinearModel {
    const { store, mean, width } = this;
    const fit = this.fits[this.fits.length - 1];
    const { dualSums } = fit;
    const weights = store.weights((this.fits.length - 1) * width, width + 1);
    for (let column = 0, cell = 0; column < mean.length; column++) {
      let sum = 0;
      for (let label = 0; label < width; label++, cell++) sum += weights[cell] -= mean[column] * dualSums[label];
      weights[cell++] = -sum;
    }
    // The bias is the scores of an empty row.
    const bias = new Float32Array(width + 1);
    store.lanes.fill(0);
    fit.writeScores(0, bias, 0);
    return { weights, bias };
  }

  /** `open` has the first lane of each fit that has not stopped. */
  private visit(row: number, open: ReadonlyMap<LaneFit, number>, steps: Float32Array): void {
    const { store } = this;
    let isRead = false;
    for (const [fit, firstLane] of open) {
      if (fit.heldOut.has(row)) continue;
      if (!isRead) store.dot(row);
      isRead = true;
      fit.step(row, store.lanes[this.meanLane], store.squaredNorm(row), steps, firstLane);
    }
    if (!isRead) return;
    store.lanes.set(steps);
    steps.fill(0);
    store.add(row);
  }
}
