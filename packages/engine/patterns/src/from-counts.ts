import { availableParallelism } from 'node:os';
import { optionName, sumOf } from '@tongues/core';
import { type Counted, type Dataset, type System, sourceKey } from '@tongues/model/engine';
import { countCorpus, type Engine } from '@tongues/runtime';
import { blocksOf, type CountedBlock, type ReadBlock } from './blocks.ts';
import { checkNumbers, chooseFields, chooseL1s } from './choices.ts';
import { type Design, designFor } from './design/design.ts';
import { isDamaged } from './listing/damage.ts';
import { listPatterns } from './listing/list.ts';
import { mergeFindings } from './listing/merge.ts';
import { fewestAuthors, scan } from './scan.ts';
import { MOST_FINDINGS } from './scan-part.ts';
import type { L1Summary, PatternList, PatternOptions } from './types.ts';

/** The texts to look for patterns in, and how. */
export interface PatternInput {
  dataset: Dataset;
  system: System;
  rows: Int32Array;
  /** Other writers' texts, to check the patterns on. */
  testRows?: Int32Array;
  /** What has been counted of the dataset already, by `sourceKey`. */
  counts?: ReadonlyMap<string, Counted>;
}

async function withTables(
  blocks: readonly ReadBlock[],
  { dataset, counts }: PatternInput,
  fewest: number,
  engine: Engine,
): Promise<CountedBlock[]> {
  // What too few texts have for a test is dropped as soon as it is counted.
  const missing = blocks
    .filter(({ source }) => !counts?.has(sourceKey(source)))
    .map((block) => ({ ...block, options: { ...block.options, minDf: Math.max(fewest, block.options.minDf) } }));
  const fresh = await countCorpus(dataset, [{ blocks: missing }], engine);
  return blocks.map((block) => {
    const counted = counts?.get(sourceKey(block.source)) ?? fresh.get(sourceKey(block.source));
    return { ...block, ...(counted as Pick<CountedBlock, 'table'>) };
  });
}

function summaryOf({ labels, authors, strata }: Design, label: number, found: number): L1Summary {
  const own = authors.filter((author) => author.label === label);
  const comparable = sumOf(strata, ({ start, end, sizes }) => (sizes[label] < end - start ? sizes[label] : 0));
  return { l1: labels[label], authors: own.length, texts: sumOf(own, ({ texts }) => texts.length), comparable, found };
}

function designNotes(l1s: readonly L1Summary[], within: readonly string[]): string[] {
  const alone = l1s.filter(({ authors, comparable }) => 2 * comparable < authors).map(({ l1 }) => l1);
  const peers = [...within, 'amount of text'].join(', ');
  return [
    alone.length > 0 &&
      `Most authors of ${alone.join(', ')} have no author of another L1 with the same ${peers}, so little can be found ` +
        `for them. ${optionName('within')} chooses the fields to compare within.`,
    within.every((field) => field === 'proficiency') &&
      'Authors were not compared within topics, so a pattern may come from what they wrote about.',
  ].filter((note) => note !== false);
}

/** Finds the patterns in some rows of a dataset. It counts only the blocks that have not been counted. */
export async function patternsIn(input: PatternInput, options: PatternOptions, engine: Engine): Promise<PatternList> {
  checkNumbers(options);
  const { q: level = 0.05, top, examples = 3 } = options;
  const { dataset, system, rows, testRows } = input;
  const documents = Array.from(rows, (row) => dataset.documents[row]);
  const [labels, within] = [chooseL1s(documents, undefined), chooseFields(documents, options.within)];
  const chosen = await blocksOf(system, options.blocks, engine.registry);
  const design = designFor(dataset, rows, labels, within);
  const others = testRows && designFor(dataset, testRows, labels, within);
  const blocks = await withTables(chosen.blocks, input, fewestAuthors(design.authors.length), engine);

  const cores = Math.min(engine.runner.workers, availableParallelism());
  // Counts that are handed over are an evaluation's. Its fits fill the cores, and wait on this thread for their jobs.
  const threads = cores === 1 ? 0 : input.counts ? 1 : cores;
  const { findings, tests, beyond } = await scan(blocks, design, level, threads);
  const merged = findings.map((own) => mergeFindings(own, dataset.language));
  const sound = merged.map((own) => own.filter((cluster) => !isDamaged(cluster)));
  const listed = sound.flatMap((own) => own.slice(0, top));
  const { patterns, notes } = await listPatterns(listed, { dataset, design, others, examples }, engine);

  const l1s = sound.map((own, label) => summaryOf(design, label, own.length));
  const damaged = labels.filter((_, label) => sound[label].length < merged[label].length);
  const verdicts = patterns.map(({ test }) => test?.agrees).filter((agrees) => typeof agrees === 'boolean');
  const ofTest = (others?.skipped ?? []).map(({ reason, count }) => ({
    reason: `in the test corpus, ${reason}`,
    count,
  }));
  return {
    patterns,
    l1s,
    tests,
    level,
    within,
    ...(others && { test: { authors: others.authors.length, checked: verdicts.length, agree: sumOf(verdicts) } }),
    skipped: [...design.skipped, ...ofTest],
    notes: [
      ...chosen.notes,
      ...design.notes,
      ...designNotes(l1s, within),
      ...notes,
      damaged.length > 0 &&
        `Damaged characters mark the texts of ${damaged.join(', ')}. They tell of how files were saved, and are not listed.`,
      beyond > 0 && `Patterns come from each L1's ${MOST_FINDINGS} most significant features. ${beyond} more pass.`,
    ].filter((note) => note !== false),
  };
}
