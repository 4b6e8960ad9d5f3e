// The passes of newGLMNET for logistic regression, on up to 16 labels at once: one in each lane of up to four vectors.
// Reading the matrix from memory takes longer than the arithmetic, so each pass reads it once for all of them.
// @tongues/classifier-logistic states the objective, lays out the arrays and decides when to stop.
import { addProducts, dotSquares } from './logistic/column';
import { expOfMinus, logOfOnePlus } from './logistic/math';
import { bestWeight, isSet, isSteep, penalty, violation } from './logistic/penalty';
import { accumulate } from './shared/accumulate';
import { dot } from './shared/sparse-dot';

export { addScores, setAside } from './logistic/held-out';
export { setPenalty } from './logistic/penalty';

/** The bytes of all lanes. A vector is named by its offset among them, and a pass works on those from `first` to `last`. */
let width: usize = 0;
let first: usize = 0;
let last: usize = 0;
/** The caller sets these: which lanes to work on (not zero), or their step sizes. */
let lanes: usize = 0;
/** Room for one column's products, and then for its steps. The loops may run 16 lanes past its end. */
let products: usize = 0;
/** A double for each lane, which each pass adds its result to. */
let sums: usize = 0;

let rowBytes: usize = 0;
/** For each row: the cost times y = ±1; w·x; the change in w·x that a full step brings; the loss's curvature. */
let signedCosts: usize = 0;
let scores: usize = 0;
let changes: usize = 0;
let curvatures: usize = 0;
/** For each row: the loss's slope, except during descent, when it is the change in that slope so far. */
let slopes: usize = 0;

let columns: usize = 0;
/** The addresses at which each column's entries start, and at which those in use end. */
let starts: usize = 0;
let ends: usize = 0;
let weights: usize = 0;
/** A record for each column that may move in this Newton step: these fields, then its gradients, Hessians and targets. */
let records: usize = 0;
let recordBytes: usize = 0;
const WEIGHTS = 0;
const START = 4;
const END = 8;
const HAS_HESSIANS = 12;
const FIELD_BYTES = 16;

export function bindLanes(count: usize, lanesAt: usize, productsAt: usize, sumsAt: usize): void {
  width = count << 2;
  recordBytes = FIELD_BYTES + 3 * width;
  lanes = lanesAt;
  products = productsAt;
  sums = sumsAt;
}

export function bindRows(count: usize, arraysAt: usize): void {
  rowBytes = count * width;
  signedCosts = arraysAt;
  scores = signedCosts + rowBytes;
  changes = scores + rowBytes;
  curvatures = changes + rowBytes;
  slopes = curvatures + rowBytes;
}

export function bindColumns(count: usize, startsAt: usize, endsAt: usize, weightsAt: usize, recordsAt: usize): void {
  columns = count;
  starts = startsAt;
  ends = endsAt;
  weights = weightsAt;
  records = recordsAt;
}

/** Confines the passes to the vectors that hold these lanes, and those between. */
export function focus(firstLane: usize, lastLane: usize): void {
  first = (firstLane >> 2) << 4;
  last = (lastLane >> 2) << 4;
}

function gradientOf(record: usize, vector: usize): usize {
  return record + FIELD_BYTES + vector;
}

function hessianOf(record: usize, vector: usize): usize {
  return gradientOf(record, vector) + width;
}

function targetOf(record: usize, vector: usize): usize {
  return hessianOf(record, vector) + width;
}

function weightOf(record: usize, vector: usize): usize {
  return load<usize>(record, WEIGHTS) + vector;
}

function addToSums(vector: usize, amount: v128): void {
  inline.always(accumulate(sums + (vector << 1), amount));
}

function vectorsFrom(from: usize, to: usize): usize {
  return ((to - from) >> 4) + 1;
}

function multiplyBySlopes(start: usize, end: usize): void {
  dot(vectorsFrom(first, last), start, end, slopes + first, products + first);
}

/** Whether a live lane has a weight, or a gradient in `products` that could give it one. */
function mayMove(own: usize): bool {
  let moves = f32x4.splat(0);
  for (let vector = first; vector <= last; vector += 16) {
    const either = v128.or(isSteep(v128.load(products + vector)), v128.load(own + vector));
    moves = v128.or(moves, v128.and(isSet(v128.load(lanes + vector)), either));
  }
  return v128.any_true(moves);
}

/** Sums all columns' violations, and makes a record for each that may move. Returns the number of records. */
export function selectColumns(): usize {
  let record = records;
  for (let column: usize = 0, own = weights; column < columns; column++, own += width) {
    const start = load<usize>(starts + (column << 2));
    const end = load<usize>(ends + (column << 2));
    multiplyBySlopes(start, end);
    if (!inline.always(mayMove(own))) continue;
    for (let vector = first; vector <= last; vector += 16) {
      const gradient = v128.load(products + vector);
      const weight = v128.load(own + vector);
      addToSums(vector, inline.always(violation(gradient, weight)));
      v128.store(gradientOf(record, vector), gradient);
      v128.store(targetOf(record, vector), weight);
    }
    store<usize>(record, own, WEIGHTS);
    store<usize>(record, start, START);
    store<usize>(record, end, END);
    store<u32>(record, 0, HAS_HESSIANS);
    record += recordBytes;
  }
  memory.fill(slopes, 0, rowBytes);
  return (record - records) / recordBytes;
}

function descendAlong(record: usize): void {
  const start = load<usize>(record, START);
  const end = load<usize>(record, END);
  multiplyBySlopes(start, end);
  // Most columns move in few lanes, or none.
  let firstMoved = width;
  let lastMoved: usize = 0;
  for (let vector = first; vector <= last; vector += 16) {
    const live = isSet(v128.load(lanes + vector));
    const gradient = f32x4.add(v128.load(gradientOf(record, vector)), v128.load(products + vector));
    const weight = v128.load(targetOf(record, vector));
    const amount = v128.and(live, inline.always(violation(gradient, weight)));
    v128.store(products + vector, f32x4.splat(0));
    if (!v128.any_true(amount)) continue;
    addToSums(vector, amount);
    if (!load<u32>(record, HAS_HESSIANS)) {
      dotSquares(vectorsFrom(first, last), start, end, curvatures + first, hessianOf(record, first));
      store<u32>(record, 1, HAS_HESSIANS);
    }
    const next = v128.bitselect(bestWeight(weight, gradient, v128.load(hessianOf(record, vector))), weight, live);
    v128.store(targetOf(record, vector), next);
    v128.store(products + vector, f32x4.sub(next, weight));
    firstMoved = min(firstMoved, vector);
    lastMoved = vector;
  }
  if (firstMoved === width) return;
  const vectors = vectorsFrom(firstMoved, lastMoved);
  addProducts(vectors, start, end, products + firstMoved, slopes + firstMoved, curvatures + firstMoved);
}

/**
 * One pass of coordinate descent on the quadratic model. `order` lists the first record of each run of `runLength`.
 * Sums the violations that it meets.
 */
export function descend(count: usize, order: usize, runLength: usize): void {
  for (let listed: usize = 0; listed < count; listed += runLength, order += 4) {
    const end = min(load<usize>(order) + runLength, count);
    for (let index = load<usize>(order); index < end; index++) descendAlong(records + index * recordBytes);
  }
}

/** Sums the change in the objective that its first-order model expects of a full step. */
export function endDescent(count: usize): void {
  for (let row: usize = 0; row < rowBytes; row += width) {
    for (let at = row + first; at <= row + last; at += 16) {
      v128.store(changes + at, f32x4.div(v128.load(slopes + at), v128.load(curvatures + at)));
    }
  }
  for (let record = records; record < records + count * recordBytes; record += recordBytes) {
    for (let vector = first; vector <= last; vector += 16) {
      const weight = v128.load(weightOf(record, vector));
      const target = v128.load(targetOf(record, vector));
      const ofLoss = f32x4.mul(v128.load(gradientOf(record, vector)), f32x4.sub(target, weight));
      addToSums(vector, f32x4.add(ofLoss, f32x4.sub(penalty(target), penalty(weight))));
    }
  }
}

function weightAfter(record: usize, vector: usize): v128 {
  const weight = v128.load(weightOf(record, vector));
  const change = f32x4.sub(v128.load(targetOf(record, vector)), weight);
  return f32x4.add(weight, f32x4.mul(v128.load(lanes + vector), change));
}

function scoreAfter(at: usize, vector: usize): v128 {
  return f32x4.add(v128.load(scores + at), f32x4.mul(v128.load(lanes + vector), v128.load(changes + at)));
}

/** Returns a row's loss after the step, and leaves its derivatives there. */
function lossAfter(at: usize, vector: usize): v128 {
  const zero = f32x4.splat(0);
  const signedCost = v128.load(signedCosts + at);
  const cost = f32x4.abs(signedCost);
  const margin = v128.xor(scoreAfter(at, vector), v128.xor(signedCost, cost));
  const odds = expOfMinus(f32x4.abs(margin));
  const likelier = f32x4.div(f32x4.splat(1), f32x4.add(odds, f32x4.splat(1)));
  const rarer = f32x4.mul(odds, likelier);
  const wrong = v128.bitselect(likelier, rarer, f32x4.lt(margin, zero));
  v128.store(slopes + at, f32x4.neg(f32x4.mul(signedCost, wrong)));
  // `endDescent` divides by the curvature.
  v128.store(curvatures + at, f32x4.pmax(f32x4.mul(cost, f32x4.mul(likelier, rarer)), f32x4.splat(1e-15)));
  return f32x4.mul(cost, f32x4.sub(logOfOnePlus(odds), f32x4.pmin(margin, zero)));
}

/** Sums the objective after a step of the lanes' sizes. */
export function tryStep(count: usize): void {
  for (let record = records; record < records + count * recordBytes; record += recordBytes) {
    for (let vector = first; vector <= last; vector += 16) {
      addToSums(vector, penalty(inline.always(weightAfter(record, vector))));
    }
  }
  for (let row: usize = 0; row < rowBytes; row += width) {
    for (let vector = first; vector <= last; vector += 16) addToSums(vector, lossAfter(row + vector, vector));
  }
}

/** Takes the step that was tried last. */
export function takeStep(count: usize): void {
  for (let record = records; record < records + count * recordBytes; record += recordBytes) {
    for (let vector = first; vector <= last; vector += 16) {
      v128.store(weightOf(record, vector), inline.always(weightAfter(record, vector)));
    }
  }
  for (let row: usize = 0; row < rowBytes; row += width) {
    for (let vector = first; vector <= last; vector += 16) {
      v128.store(scores + row + vector, scoreAfter(row + vector, vector));
    }
  }
}
