// The inner loops, over one sparse column, for up to four vectors of lanes. Its entries lie from `entry` to `end`, and
// each is its row's offset in the arrays and a value.
import { Lanes4, Lanes8, Lanes12, Lanes16 } from '../shared/lanes';

function plusTimes(sums: v128, factor: v128, lanes: v128): v128 {
  return f32x4.add(sums, f32x4.mul(factor, lanes));
}

function dotSquaresWith<Lanes>(entry: usize, end: usize, curvatures: usize, sums: usize): void {
  let a = f32x4.splat(1e-12);
  let b = a;
  let c = a;
  let d = a;
  for (; entry < end; entry += 8) {
    const at = curvatures + load<usize>(entry);
    const value = v128.load32_splat(entry, 4);
    const square = f32x4.mul(value, value);
    a = plusTimes(a, square, v128.load(at));
    if (offsetof<Lanes>() > 16) b = plusTimes(b, square, v128.load(at, 16));
    if (offsetof<Lanes>() > 32) c = plusTimes(c, square, v128.load(at, 32));
    if (offsetof<Lanes>() > 48) d = plusTimes(d, square, v128.load(at, 48));
  }
  v128.store(sums, a);
  if (offsetof<Lanes>() > 16) v128.store(sums, b, 16);
  if (offsetof<Lanes>() > 32) v128.store(sums, c, 32);
  if (offsetof<Lanes>() > 48) v128.store(sums, d, 48);
}

/** sums = Σ value² × curvature, and a trifle that keeps it above zero. */
export function dotSquares(vectors: usize, entry: usize, end: usize, curvatures: usize, sums: usize): void {
  if (vectors === 1) inline.always(dotSquaresWith<Lanes4>(entry, end, curvatures, sums));
  else if (vectors === 2) inline.always(dotSquaresWith<Lanes8>(entry, end, curvatures, sums));
  else if (vectors === 3) inline.always(dotSquaresWith<Lanes12>(entry, end, curvatures, sums));
  else inline.always(dotSquaresWith<Lanes16>(entry, end, curvatures, sums));
}

function addProductsWith<Lanes>(entry: usize, end: usize, steps: usize, slopes: usize, curvatures: usize): void {
  const a = v128.load(steps);
  const b = v128.load(steps, 16);
  const c = v128.load(steps, 32);
  const d = v128.load(steps, 48);
  for (; entry < end; entry += 8) {
    const to = slopes + load<usize>(entry);
    const by = curvatures + load<usize>(entry);
    const x = v128.load32_splat(entry, 4);
    v128.store(to, plusTimes(v128.load(to), f32x4.mul(x, a), v128.load(by)));
    if (offsetof<Lanes>() > 16) v128.store(to, plusTimes(v128.load(to, 16), f32x4.mul(x, b), v128.load(by, 16)), 16);
    if (offsetof<Lanes>() > 32) v128.store(to, plusTimes(v128.load(to, 32), f32x4.mul(x, c), v128.load(by, 32)), 32);
    if (offsetof<Lanes>() > 48) v128.store(to, plusTimes(v128.load(to, 48), f32x4.mul(x, d), v128.load(by, 48)), 48);
  }
}

/** slope += step × value × curvature */
export function addProducts(
  vectors: usize,
  entry: usize,
  end: usize,
  steps: usize,
  slopes: usize,
  curvatures: usize,
): void {
  if (vectors === 1) inline.always(addProductsWith<Lanes4>(entry, end, steps, slopes, curvatures));
  else if (vectors === 2) inline.always(addProductsWith<Lanes8>(entry, end, steps, slopes, curvatures));
  else if (vectors === 3) inline.always(addProductsWith<Lanes12>(entry, end, steps, slopes, curvatures));
  else inline.always(addProductsWith<Lanes16>(entry, end, steps, slopes, curvatures));
}
