// Loops that do one thing as fast as WebAssembly allows. Each keeps its result, so that none is optimised away.

/** One multiply-add in each lane. */
function step<Lane>(value: v128, factor: v128): v128 {
  return v128.add<Lane>(v128.mul<Lane>(value, factor), factor);
}

/** Twelve chains that do not wait on each other, and never leave the registers. `start` has a vector for each. */
function multiplyAdd<Lane>(start: usize, rounds: i32): void {
  const factor = v128.load(start, 192);
  let a = v128.load(start);
  let b = v128.load(start, 16);
  let c = v128.load(start, 32);
  let d = v128.load(start, 48);
  let e = v128.load(start, 64);
  let f = v128.load(start, 80);
  let g = v128.load(start, 96);
  let h = v128.load(start, 112);
  let i = v128.load(start, 128);
  let j = v128.load(start, 144);
  let k = v128.load(start, 160);
  let l = v128.load(start, 176);
  for (; rounds > 0; rounds--) {
    a = step<Lane>(a, factor);
    b = step<Lane>(b, factor);
    c = step<Lane>(c, factor);
    d = step<Lane>(d, factor);
    e = step<Lane>(e, factor);
    f = step<Lane>(f, factor);
    g = step<Lane>(g, factor);
    h = step<Lane>(h, factor);
    i = step<Lane>(i, factor);
    j = step<Lane>(j, factor);
    k = step<Lane>(k, factor);
    l = step<Lane>(l, factor);
  }
  v128.store(start, v128.or(v128.or(v128.or(a, b), v128.or(c, d)), v128.or(e, f)));
  v128.store(start, v128.or(v128.or(v128.or(g, h), v128.or(i, j)), v128.or(k, l)), 16);
}

export function multiplyAddFloats(start: usize, rounds: i32): void {
  multiplyAdd<f32>(start, rounds);
}

export function multiplyAddIntegers(start: usize, rounds: i32): void {
  multiplyAdd<i16>(start, rounds);
}

/** Loads a word of each cache line. */
export function readInOrder(at: usize, end: usize): i32 {
  let seen = 0;
  for (; at < end; at += 64) seen |= load<i32>(at);
  return seen;
}
