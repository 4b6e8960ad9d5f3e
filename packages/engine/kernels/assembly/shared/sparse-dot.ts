import { Lanes4, Lanes8, Lanes12, Lanes16 } from './lanes';

function dotWith<Lanes>(entry: usize, end: usize, table: usize, sums: usize): void {
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  // Two entries at a time halve the chain of additions that each sum waits on.
  for (; entry < end; entry += 16) {
    const p = table + load<usize>(entry);
    const q = table + load<usize>(entry, 8);
    const x = v128.load32_splat(entry, 4);
    const y = v128.load32_splat(entry, 12);
    a = plusTwo(a, x, v128.load(p), y, v128.load(q));
    if (offsetof<Lanes>() > 16) b = plusTwo(b, x, v128.load(p, 16), y, v128.load(q, 16));
    if (offsetof<Lanes>() > 32) c = plusTwo(c, x, v128.load(p, 32), y, v128.load(q, 32));
    if (offsetof<Lanes>() > 48) d = plusTwo(d, x, v128.load(p, 48), y, v128.load(q, 48));
  }
  v128.store(sums, a);
  v128.store(sums, b, 16);
  v128.store(sums, c, 32);
  v128.store(sums, d, 48);
}

function plusTwo(sum: v128, x: v128, p: v128, y: v128, q: v128): v128 {
  return f32x4.add(sum, f32x4.add(f32x4.mul(x, p), f32x4.mul(y, q)));
}

/**
 * sums = Σ value × the lanes at table + offset, for up to four vectors of lanes. The entries lie from `entry` to `end`.
 * Each is an offset and a value, and their number is even.
 */
export function dot(vectors: usize, entry: usize, end: usize, table: usize, sums: usize): void {
  if (vectors === 1) inline.always(dotWith<Lanes4>(entry, end, table, sums));
  else if (vectors === 2) inline.always(dotWith<Lanes8>(entry, end, table, sums));
  else if (vectors === 3) inline.always(dotWith<Lanes12>(entry, end, table, sums));
  else inline.always(dotWith<Lanes16>(entry, end, table, sums));
}
