// A sparse row times weights laid out [column][lane], with one lane per label and four lanes to a vector.
// An entry is 8 bytes: its column's offset in the weights, and its value. A row has a multiple of four entries.
import { Lanes4, Lanes8, Lanes12, Lanes16 } from './shared/lanes';

export { dot } from './shared/sparse-dot';

function addWith<Lanes>(entry: usize, end: usize, weights: usize, steps: usize): void {
  const a = v128.load(steps);
  const b = v128.load(steps, 16);
  const c = v128.load(steps, 32);
  const d = v128.load(steps, 48);
  for (; entry < end; entry += 8) {
    const at = weights + load<usize>(entry);
    const value = v128.load32_splat(entry, 4);
    v128.store(at, f32x4.add(v128.load(at), f32x4.mul(value, a)));
    if (offsetof<Lanes>() > 16) v128.store(at, f32x4.add(v128.load(at, 16), f32x4.mul(value, b)), 16);
    if (offsetof<Lanes>() > 32) v128.store(at, f32x4.add(v128.load(at, 32), f32x4.mul(value, c)), 32);
    if (offsetof<Lanes>() > 48) v128.store(at, f32x4.add(v128.load(at, 48), f32x4.mul(value, d)), 48);
  }
}

/** Brings a row's weights to the cache. With no work between loads, many misses overlap. The result only keeps the loads. */
export function fetch(entry: usize, end: usize, weights: usize): i32 {
  let seen = 0;
  for (; entry < end; entry += 32) {
    seen |= load<i32>(weights + load<usize>(entry)) | load<i32>(weights + load<usize>(entry, 8));
    seen |= load<i32>(weights + load<usize>(entry, 16)) | load<i32>(weights + load<usize>(entry, 24));
  }
  return seen;
}

/** weights += row × steps, for up to four vectors. */
export function add(vectors: usize, row: usize, end: usize, weights: usize, steps: usize): void {
  if (vectors === 1) addWith<Lanes4>(row, end, weights, steps);
  else if (vectors === 2) addWith<Lanes8>(row, end, weights, steps);
  else if (vectors === 3) addWith<Lanes12>(row, end, weights, steps);
  else addWith<Lanes16>(row, end, weights, steps);
}

/** Writes columns and values as a row, padded with zeros, and returns its squared length. `stride` is in bytes. */
export function pack(columns: usize, values: usize, count: usize, stride: i32, row: usize): f64 {
  v128.store(columns + (count << 2), i32x4.splat(0));
  v128.store(values + (count << 2), f32x4.splat(0));
  let sums = f32x4.splat(0);
  for (let at: usize = 0, end = count << 2; at < end; at += 16) {
    const offsets = i32x4.mul(v128.load(columns + at), i32x4.splat(stride));
    const four = v128.load(values + at);
    v128.store(row + (at << 1), v128.shuffle<i32>(offsets, four, 0, 4, 1, 5));
    v128.store(row + (at << 1), v128.shuffle<i32>(offsets, four, 2, 6, 3, 7), 16);
    sums = f32x4.add(sums, f32x4.mul(four, four));
  }
  const low = f64(f32x4.extract_lane(sums, 0)) + f32x4.extract_lane(sums, 1);
  return low + f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3);
}
