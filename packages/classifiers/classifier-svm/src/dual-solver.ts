import { createRandom, type LinearModel, sumOf, type TrainingSet } from '@tongues/core';
import { RowStore } from '@tongues/sparse';

export interface DualProblem {
  cost: number;
  /** Multiplies the cost of each label's own rows in that label's problem. */
  labelCosts?: ArrayLike<number>;
  /** It stops when each label's duality gap, as the last two passes estimate it, is at most this share of its objective. */
  tolerance: number;
  /** Whether it may also stop within a pass, judging by the rows that the pass has visited. */
  isRough?: boolean;
}

const MAX_PASSES = 1000;
/** A pass is never trusted to have cut the gap to less than this share. */
const BEST_PROGRESS = 1 / 4;
/** A rough fit checks its gap after each run of this many rows. */
const CHECKED_ROWS = 200;
/**
 * At a high cost, the gap magnifies errors that hardly move the weights. A rough fit adds this share of a row's
 * curvature to the gap's divisor, so the row never counts for more than ten times what its step gains.
 */
const ROUGH_CURVATURE = 0.1;

/**
 * For each label, minimises ½(‖w‖² + b²) + Σᵢ Cᵢ max(0, 1 − yᵢ(w·xᵢ + b))², with y = 1 for its rows and −1 for the rest.
 * Dual coordinate descent (Hsieh, Chang, Lin, Keerthi and Sundararajan 2008); one visit to a row serves all labels.
 *
 * At the optimum b = Σᵢ yᵢαᵢ. Holding it there would let each visit jolt every row's score, which costs passes.
 * So b trails that sum as a moving average, whose rate doubles with each pass until the method is the paper's.
 */
export class DualSolver {
  private readonly training: TrainingSet;
  private readonly store: RowStore;
  /** y × α, row-major. The weights are always Σᵢ duals[i] xᵢ. */
  private readonly duals: Float64Array;
  private readonly dualSums: Float64Array;
  private readonly bias: Float64Array;
  /** For each label in this pass: the duality gap, and Σα / 2, which at the optimum is the objective. */
  private readonly gaps: Float64Array;
  private readonly objectives: Float64Array;
  /** The largest gradient that this pass has acted on. */
  private steepest = 0;

  constructor(training: TrainingSet) {
    const labels = training.labelNames.length;
    this.training = training;
    this.store = new RowStore(training.matrix, labels, training.workspace);
    this.duals = new Float64Array(training.matrix.rows * labels);
    this.dualSums = new Float64Array(labels);
    this.bias = new Float64Array(labels);
    this.gaps = new Float64Array(labels);
    this.objectives = new Float64Array(labels);
  }

  /** Starts from the last solution, so a rising series of costs is quick. */
  solve(problem: DualProblem): LinearModel {
    const { matrix, seed, note } = this.training;
    const random = createRandom(seed, 'dual order');
    const rows = Int32Array.from({ length: matrix.rows }, (_, row) => row);
    let active = rows.length;
    let slackToRest = Number.POSITIVE_INFINITY;
    let lastGap = 0;

    for (let pass = 1; ; pass++) {
      this.gaps.fill(0);
      this.objectives.fill(0);
      this.steepest = 0;
      const visitedAll = active === rows.length;
      const biasRate = Math.min(1, 2 ** (pass - 3) / active);
      random.shuffle(rows.subarray(0, active));
      const mayStop = problem.isRough && visitedAll;
      for (let index = active - 1, visited = 0; index >= 0; index--, visited++) {
        const isCheck = mayStop && visited > 0 && visited % CHECKED_ROWS === 0;
        if (isCheck && this.isClose(problem, 1, visited / rows.length)) return this.model();
        const row = rows[index];
        if (this.visit(row, problem, biasRate) <= slackToRest) continue;
        rows[index] = rows[--active];
        rows[active] = row;
      }
      const gap = sumOf(this.gaps);
      // A row's gap is measured before its update. While passes gain quickly, this one has gained about as much again.
      const isQuick = pass > 2 && gap < lastGap / 3;
      const close = this.isClose(problem, isQuick ? Math.max(BEST_PROGRESS, gap / lastGap) : 1);
      lastGap = gap;
      if (close && visitedAll) break;
      if (pass === MAX_PASSES) {
        note(
          `The solver stopped short of its tolerance after ${MAX_PASSES} passes. Normalise the features or lower the cost.`,
        );
        break;
      }
      // Resting rows are checked again before stopping.
      if (close) active = rows.length;
      slackToRest = this.steepest;
    }
    return this.model();
  }

  private model(): LinearModel {
    return { weights: this.store.weights(), bias: Float32Array.from(this.bias) };
  }

  private isClose({ tolerance }: DualProblem, shareLeft: number, shareVisited = 1): boolean {
    const { gaps, bias, dualSums, objectives } = this;
    return gaps.every(
      (gap, label) =>
        gap * shareLeft + (shareVisited * (bias[label] - dualSums[label]) ** 2) / 2 <= tolerance * objectives[label],
    );
  }

  /** Optimises one row's duals. Returns how far the row lies beyond its nearest margin, or 0 if it is on one. */
  private visit(row: number, { cost, labelCosts, isRough }: DualProblem, biasRate: number): number {
    const { store, duals, dualSums, bias, gaps, objectives } = this;
    const { lanes } = store;
    const own = this.training.labels[row];
    // The part of a step that reaches the bias at once. Without it, the bias would swing about the sum.
    const damping = Math.sqrt(biasRate);
    const curvature = store.squaredNorm(row) + damping;
    const leniency = isRough ? ROUGH_CURVATURE * curvature : 0;
    let slack = Number.POSITIVE_INFINITY;
    let moved = false;

    store.dot(row);
    for (let label = 0, at = row * bias.length; label < bias.length; label++, at++) {
      bias[label] += biasRate * (dualSums[label] - bias[label]);
      const y = label === own ? 1 : -1;
      const diagonal = 0.5 / (label === own && labelCosts ? cost * labelCosts[label] : cost);
      const alpha = y * duals[at];
      const gradient = y * (lanes[label] + bias[label]) - 1 + alpha * diagonal;
      if (alpha === 0 && gradient >= 0) {
        slack = Math.min(slack, gradient);
        lanes[label] = 0;
        continue;
      }
      slack = 0;
      moved = true;
      this.steepest = Math.max(this.steepest, Math.abs(gradient));
      const beyondMargin = Math.max(0, gradient - alpha * diagonal);
      gaps[label] += (gradient ** 2 - beyondMargin ** 2) / (2 * (diagonal + leniency));
      objectives[label] += alpha / 2;
      const free = alpha - gradient / (curvature + diagonal);
      const next = y * Math.max(free, 0);
      lanes[label] = next - duals[at];
      dualSums[label] += next - duals[at];
      bias[label] += damping * (next - duals[at]);
      duals[at] = next;
    }
    if (moved) store.add(row);
    return slack;
  }
}
