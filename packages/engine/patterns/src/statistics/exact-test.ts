// The exact form of the Cochran-Mantel-Haenszel test (Birch 1964). With one table it is Fisher's exact test.

/** One stratum's authors: how many there are, how many have the L1, how many are users, and how many are both. */
export interface Table {
  all: number;
  own: number;
  users: number;
  both: number;
}

/** Past this variance the exact distribution is long, and a bound takes its place. */
const MOST_VARIANCE = 60;
const NEGLIGIBLE = 1e-290;

export const fewestOf = ({ all, own, users }: Table): number => Math.max(0, own + users - all);

/** The hypergeometric chances of each value of `both` from its fewest up, under an odds ratio given by its logarithm. */
export function chancesOf(table: Table, logOdds = 0): number[] {
  const { all, own, users } = table;
  const logs = [0];
  let [log, highest] = [0, 0];
  for (let both = fewestOf(table); both < Math.min(own, users); both++) {
    log += logOdds + Math.log(((own - both) * (users - both)) / ((both + 1) * (all - own - users + both + 1)));
    highest = Math.max(highest, log);
    logs.push(log);
  }
  const weights = logs.map((each) => Math.exp(each - highest));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** Most tables are small, and come again and again. */
const SMALL = 256;
const known = new Map<number, number[]>();

function nullChancesOf(table: Table): number[] {
  if (table.all >= SMALL) return chancesOf(table);
  const key = (table.all * SMALL + table.own) * SMALL + table.users;
  if (known.size > 20_000) known.clear();
  if (!known.has(key)) known.set(key, chancesOf(table));
  return known.get(key) as number[];
}

let sums = new Float64Array(1024);

/** How many chances are left without those at the end that are below the floor. */
function lengthAbove(chances: ArrayLike<number>, length: number, floor: number): number {
  let left = length;
  while (chances[left - 1] < floor) left--;
  return left;
}

/** Replaces the first `length` sums by their convolution with the first `terms` of one table's chances. */
function convolve(length: number, own: readonly number[], terms: number): void {
  const longer = length + terms - 1;
  if (longer > sums.length) sums = Float64Array.from({ length: 2 * longer }, (_, at) => (at < length ? sums[at] : 0));
  const chances = sums;
  for (let sum = longer - 1; sum >= 0; sum--) {
    let chance = 0;
    const most = Math.min(sum, terms - 1);
    for (let add = Math.max(0, sum - length + 1); add <= most; add++) chance += chances[sum - add] * own[add];
    chances[sum] = chance;
  }
}

/**
 * The chance of a total that is no likelier than the observed one. The far upper tail would take most of the time, so
 * chances below `floor` are dropped there, and the floor is added to the result.
 */
function exactP(tables: readonly Table[], floor: number): number {
  let length = 1;
  let observed = 0;
  sums[0] = 1;
  for (const table of tables) {
    const own = nullChancesOf(table);
    const terms = lengthAbove(own, own.length, floor);
    convolve(length, own, terms);
    length = lengthAbove(sums, length + terms - 1, floor);
    observed += table.both - fewestOf(table);
  }
  const limit = observed < length ? sums[observed] * (1 + 1e-7) : 0;
  let p = floor;
  for (let sum = 0; sum < length; sum++) if (sums[sum] <= limit) p += sums[sum];
  return p;
}

/** Far below the p-value, which is about exp(−z² / 2), or in a short tail as little as its square. */
function floorFor(excess: number, variance: number): number {
  return Math.max(NEGLIGIBLE, variance > 0 ? 1e-13 * Math.exp(-(excess ** 2) / variance) : 0);
}

/** `excess` is how many more of the L1's authors are users than chance would give. `p` is two-sided. */
export function exactTest(tables: readonly Table[]): { excess: number; p: number } {
  let [excess, variance] = [0, 0];
  for (const { all, own, users, both } of tables) {
    excess += both - (own * users) / all;
    variance += (own * (all - own) * users * (all - users)) / (all * all * (all - 1));
  }
  if (variance <= MOST_VARIANCE) return { excess, p: Math.min(1, exactP(tables, floorFor(excess, variance))) };
  // Bernstein's inequality holds here, since a hypergeometric count is a sum of independent coin tosses.
  const bound = 2 * Math.exp(-(excess ** 2) / (2 * (variance + Math.abs(excess) / 3)));
  return { excess, p: Math.min(1, Math.max(NEGLIGIBLE, bound)) };
}
