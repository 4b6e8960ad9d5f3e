// The one place that tells tables of counts from tables of vectors.
import type { Reading, Workspace } from '@tongues/core';
import { Counter } from './counter.ts';
import { fitDenseBlock, readDenseRow } from './dense-block.ts';
import { type DenseTable, joinDenseTables, VectorWriter, vectorOf } from './dense-table.ts';
import type { BlockRows } from './matrix.ts';
import { mergeTables } from './merge.ts';
import { type CountTable, selectCountRows } from './table.ts';
import { partsOf, restrictVocabulary, type Vocabulary } from './vocabulary.ts';
import { WeightedBlock } from './weighted-block.ts';
import { type BlockOptions, type BlockWeights, fitBlock } from './weighting.ts';

/** A block's unweighted values, a row per text. */
export type Table = CountTable | DenseTable;

export const isDense = (table: Table): table is DenseTable => 'width' in table;

/** A block's weights as a model keeps them. A block of vectors has no vocabulary. */
export interface KeptWeights extends BlockWeights {
  vocabulary?: Vocabulary;
}

/** Collects what a family reads in each text. */
export interface RowWriter {
  addRow<Input, Options>(reading: Reading<Input, Options>, input: Input, options: Options): void;
  /** The rows added since the last call. */
  takeTable(): Table;
}

/** Given a model's weights, the rows have only its features. */
export function openWriter({ vector }: { vector?: unknown }, kept?: KeptWeights): RowWriter {
  return vector ? new VectorWriter(kept?.nodes.length) : new Counter(kept?.vocabulary);
}

/** The same values, with these rows in this order. */
export function selectRows(table: Table, rows: Int32Array): Table {
  return isDense(table) ? { ...table, rows: rows.map((row) => table.rows[row]) } : selectCountRows(table, rows);
}

/** Joins the tables of consecutive parts of a corpus, which must not be read again. See `mergeTables`. */
export function joinTables(tables: readonly Table[], minRows: number): Table {
  return tables.every(isDense) ? joinDenseTables(tables) : mergeTables(tables as CountTable[], minRows);
}

/** Chooses and weights a block's columns. `groups` has a number per training row, shared by one author's rows. */
export function fitWeights(table: Table, rows: Int32Array, groups: Int32Array, options: BlockOptions): KeptWeights {
  if (isDense(table)) {
    return { ...fitDenseBlock(table, rows, options), frequencies: new Int32Array(table.width).fill(rows.length) };
  }
  return { ...fitBlock(table, rows, groups, options), vocabulary: table.vocabulary };
}

/** The same weights, with no feature but those that survived pruning. */
export function withoutPruned({ frequencies, ...weights }: KeptWeights): KeptWeights {
  return weights.vocabulary ? { ...weights, ...restrictVocabulary(weights.vocabulary, weights.nodes) } : weights;
}

/** The words or the characters that a column stands for. A vector's values are numbered from 1. */
export function columnParts({ vocabulary, nodes }: KeptWeights, column: number): string[] {
  return vocabulary ? partsOf(vocabulary, nodes[column]) : [String(column + 1)];
}

/** Makes the weights ready, and returns a function that applies them to any table of the same columns. */
export function openWeights(
  weights: KeptWeights,
  options: BlockOptions,
  workspace?: Workspace,
): (table: Table) => BlockRows {
  const shape = { columns: weights.nodes.length, partsOf: (column: number) => columnParts(weights, column) };
  const weighted =
    weights.vocabulary && new WeightedBlock(weights, options, weights.vocabulary.parents.length, workspace);
  return (table) =>
    isDense(table)
      ? {
          ...shape,
          lengthOf: () => table.width,
          read: (row, first, columns, values, start) =>
            readDenseRow(vectorOf(table, row), weights, options, first, columns, values, start),
        }
      : {
          ...shape,
          lengthOf: (row) => table.ends[row] - table.starts[row],
          read: (row, first, columns, values, start) =>
            (weighted as WeightedBlock).read(table, row, first, columns, values, start),
        };
}
