import type { FeatureFamily, FittedFamily, Registry, Workspace } from '@tongues/core';
import { fitWeights, type KeptWeights, type NamedRows, openWeights, selectRows, type Table } from '@tongues/sparse';
import type { Block } from '../config/system.ts';
import type { Counted } from '../reading/count.ts';
import { fitFamily } from './fitted-family.ts';
import type { TrainingRows } from './training.ts';

/** A block in one outer fold. Its table has the training rows, then the test rows. */
export interface FoldBlock extends Block {
  family: FeatureFamily;
  familyState?: unknown;
  table: Table;
}

/** What a model keeps of a block. */
export type BlockState = KeptWeights & { familyState?: unknown };

export function openFoldBlocks(
  blocks: readonly Block[],
  counted: readonly Counted[],
  training: TrainingRows,
  testRows: Int32Array,
  registry: Registry,
): Promise<FoldBlock[]> {
  const rows = Int32Array.from([...training.rows, ...testRows]);
  return Promise.all(
    blocks.map(async (block, index) => {
      const { name, options } = block.source.family;
      const family = await registry.get('features', name);
      const own = counted[index];
      if ('table' in own) return { ...block, family, table: selectRows(own.table, rows) };
      const { state, table } = fitFamily(family as FittedFamily, options, own, training, testRows);
      return { ...block, family, familyState: state, table };
    }),
  );
}

/** Prunes and weights each block by the training rows at these positions. A fit lends them its workspace. */
export function weighBlocks(
  blocks: readonly FoldBlock[],
  positions: Int32Array,
  groups: Int32Array,
  workspace?: Workspace,
): (NamedRows & { weights: KeptWeights })[] {
  return blocks.map(({ name, table, options, family, source }) => {
    const weights = fitWeights(table, positions, groups, options);
    const labelMeasure: NamedRows['labelMeasure'] = (label) => family.labelMeasure?.(label, source.family.options);
    const fittedOn = { rows: positions, frequencies: weights.frequencies };
    const { featureName } = family;
    return { ...openWeights(weights, options, workspace)(table), name, featureName, labelMeasure, weights, fittedOn };
  });
}
