// A fit without some rows moves their entries to the end of each column, where its passes do not reach.
// A row is held out if its first cost is zero. `starts` has each column's address, and `ends` where the passes stop.

/** Moves the held-out entries aside. One may stay in reach to keep the number even, and has no cost to do harm with. */
export function setAside(columns: usize, starts: usize, ends: usize, costs: usize): void {
  for (let offset: usize = 0; offset < columns << 2; offset += 4) {
    const start = load<usize>(starts + offset);
    let kept = start;
    for (let entry = start, end = load<usize>(starts + offset, 4); entry < end; entry += 8) {
      const own = load<u64>(entry);
      store<u64>(entry, load<u64>(kept));
      store<u64>(kept, own);
      kept += usize(load<f32>(costs + usize(u32(own))) !== 0) << 3;
    }
    store<usize>(ends + offset, kept + ((kept - start) & 8));
  }
}

/** scores += X × weights, for every row. `width` is the bytes of a row's or a column's lanes. */
export function addScores(columns: usize, starts: usize, weights: usize, width: usize, scores: usize): void {
  for (let offset: usize = 0; offset < columns << 2; offset += 4, weights += width) {
    for (let vector: usize = 0; vector < width; vector += 16) {
      const weight = v128.load(weights + vector);
      if (!v128.any_true(weight)) continue;
      for (let entry = load<usize>(starts + offset), end = load<usize>(starts + offset, 4); entry < end; entry += 8) {
        const at = scores + load<usize>(entry) + vector;
        v128.store(at, f32x4.add(v128.load(at), f32x4.mul(v128.load32_splat(entry, 4), weight)));
      }
    }
  }
}
