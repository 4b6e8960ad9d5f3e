import { setImmediate } from 'node:timers/promises';
import { inLanes, sumOf } from '@tongues/core';
import { ThreadPool } from '@tongues/runtime/threads';
import type { CountedBlock } from './blocks.ts';
import { countAuthors } from './columns.ts';
import type { Design } from './design/design.ts';
import { type Candidate, type Part, type PartResult, scanPart, strongest, testsPerFeature } from './scan-part.ts';
import { correctFor } from './statistics/false-discoveries.ts';

/** A feature that one L1's authors use more or less than others. */
export interface Finding extends Candidate {
  block: CountedBlock;
  q: number;
}

export interface Scan {
  /** By label, strongest first. */
  findings: Finding[][];
  tests: number;
  /** How many more features pass than are kept. */
  beyond: number;
}

/** Pairs of an author and a feature: fewer are tested before threads have started and warmed up. */
const WORTH_THREADS = 3e6;
/** A single thread only frees this one, which matters when a block takes longer than a fit. */
const WORTH_ONE_THREAD = 3e7;

/** A feature that fewer authors wrote is not tested: it could hardly pass, and would raise every other's q. */
export const fewestAuthors = (authors: number): number => (authors < 500 ? 5 : Math.max(8, Math.ceil(authors / 1000)));

/** The exact test is the slow one, so it is made only below this p. To count the others as 1 can only raise a q. */
const worthTesting = (tests: number, level: number): number => Math.min(level, Math.max(level / 50, 1000 / tests));

const workOf = ({ nodes, sizes }: Pick<Part, 'nodes' | 'sizes'>): number => sumOf(nodes, (node) => sizes[node]);

/** Cuts a block's features into runs of at most about this much work. */
function cut<Own extends Pick<Part, 'nodes' | 'sizes'>>(whole: Own, most: number): Own[] {
  const runs: number[][] = [];
  let work = 0;
  for (const node of whole.nodes) {
    const run = Math.floor(work / most);
    runs[run] ??= [];
    runs[run].push(node);
    work += whole.sizes[node];
  }
  return runs.filter(Boolean).map((nodes) => ({ ...whole, nodes }));
}

async function scanParts(parts: readonly Part[], design: Design, threads: number): Promise<PartResult[]> {
  // The path leads to dist/ from the sources and from the build alike.
  const script = new URL('../dist/scan-worker.js', import.meta.url);
  const pool = threads > 0 ? new ThreadPool<Part, PartResult>({ script, data: design }, threads) : undefined;
  const results: PartResult[] = [];
  try {
    await inLanes(parts, threads || 1, async (part, index) => {
      // An evaluation's workers wait on this thread for their next jobs.
      await setImmediate();
      results[index] = pool ? await pool.run(part) : scanPart(part, design);
    });
    return results;
  } finally {
    await pool?.close();
  }
}

/** Tests every feature that enough authors wrote, for each L1 against the rest, on new threads or, with none, in this one. */
export async function scan(
  blocks: readonly CountedBlock[],
  design: Design,
  level: number,
  mostThreads: number,
): Promise<Scan> {
  const fewest = fewestAuthors(design.authors.length);
  const common = blocks.map((block) => {
    const sizes = countAuthors(block.table, design);
    const nodes: number[] = [];
    for (let node = 0; node < sizes.length; node++) if (sizes[node] >= fewest) nodes.push(node);
    return { block, sizes, nodes };
  });
  const tests = testsPerFeature(design) * sumOf(common, ({ nodes }) => nodes.length);
  const limit = worthTesting(tests, level);
  const work = sumOf(common, workOf);
  const threads = work < (mostThreads > 1 ? WORTH_THREADS : WORTH_ONE_THREAD) ? 0 : mostThreads;
  const shares = threads > 1 ? common.flatMap((whole) => cut(whole, work / (2 * threads))) : common;
  const parts = shares.map(({ block, nodes, sizes }) => ({
    table: block.table,
    isMeasure: Boolean(block.family.measure),
    nodes,
    sizes,
    limit,
  }));
  const results = await scanParts(parts, design, threads);

  const pValues = results.flatMap((result) => result.pValues);
  const qOf = correctFor(pValues, tests);
  const findings = design.labels.map((_, label) => {
    const all = results.flatMap(({ candidates }, index) =>
      candidates[label].map((candidate) => ({ ...candidate, block: shares[index].block, q: qOf(candidate.p) })),
    );
    return strongest(all).filter(({ q }) => q <= level);
  });
  return { findings, tests, beyond: pValues.filter((p) => qOf(p) <= level).length - findings.flat().length };
}
