import type { Registry, Scores, Workspace } from '@tongues/core';
import { blockMatrix, withoutPruned } from '@tongues/sparse';
import type { Learner } from '../config/system.ts';
import type { Counted } from '../reading/count.ts';
import { rowsWhere } from '../splits.ts';
import { type KnownShares, knownSharesOf } from '../trust/known-shares.ts';
import { type BlockState, type FoldBlock, openFoldBlocks, weighBlocks } from './blocks.ts';
import {
  type BoundClassifier,
  bindClassifier,
  type ClassifierState,
  type ClassifierTask,
  classify,
  fitClassifier,
} from './classifier.ts';
import { innerSplit, supervise, type TrainingRows } from './training.ts';

export interface LearnerState {
  blocks: BlockState[];
  classifier: ClassifierState;
}

export interface LearnerTask {
  learner: Learner;
  training: TrainingRows;
  testRows: Int32Array;
  wantsOutOfFold: boolean;
  wantsKnownShares?: boolean;
  /** Whether to return what a model needs, or only scores. */
  keepsState: boolean;
}

/** What the thread that runs a fit brings to it. */
export interface FitContext {
  registry: Registry;
  workspace: Workspace;
}

export interface StageResult<State> {
  test: Scores;
  outOfFold?: Scores;
  state?: State;
  notes: string[];
}

export interface LearnerResult extends StageResult<LearnerState> {
  /** The number of features that survived pruning. */
  columns: number;
  choice: number;
  /** If they were asked for. They are null where no block counts anything. */
  known?: KnownShares | null;
}

/** Prunes, weights and fits on the training rows, and scores the test rows. `counted` has an entry per block. */
export async function fitLearner(
  task: LearnerTask,
  counted: readonly Counted[],
  { registry, workspace }: FitContext,
): Promise<LearnerResult> {
  const { learner, training, testRows } = task;
  const search = await bindClassifier(learner.classifier, registry);
  const blocks = await openFoldBlocks(learner.blocks, counted, training, testRows, registry);
  return workspace.lendTo(() => fitOnBlocks(task, blocks, search, workspace));
}

function fitOnBlocks(
  { training, testRows, wantsOutOfFold, wantsKnownShares, keepsState }: LearnerTask,
  blocks: readonly FoldBlock[],
  search: BoundClassifier,
  workspace: Workspace,
): LearnerResult {
  const notes = new Set<string>();
  const note = (message: string): void => void notes.add(message);

  const positions = rowsWhere(training.rows.length);
  const weighted = weighBlocks(blocks, positions, training.groups, workspace);
  const task: ClassifierTask = {
    whole: { ...supervise(training, positions, note), matrix: blockMatrix(weighted, positions) },
    workspace,
    split: () => innerSplit(training),
    divide({ kept, heldOut }) {
      const supervision = supervise(training, kept);
      const inner = weighBlocks(blocks, kept, supervision.groups, workspace);
      return { training: { ...supervision, matrix: blockMatrix(inner, kept) }, heldOut: blockMatrix(inner, heldOut) };
    },
  };
  const { columns } = task.whole.matrix;
  if (columns === 0) {
    const names = blocks.map((block) => block.name).join(', ');
    note(`No feature of ${names} is left after pruning, so it can only guess. Add texts, or relax minDf and maxDf.`);
  }

  const { outOfFold, ...classifier } = fitClassifier(search, task, wantsOutOfFold);
  const testMatrix = blockMatrix(
    weighted,
    testRows.map((_, index) => positions.length + index),
  );
  return {
    test: classify(search, classifier, testMatrix, training.labelNames.length),
    outOfFold,
    state: keepsState
      ? {
          blocks: weighted.map(({ weights }, index) => ({
            ...withoutPruned(weights),
            familyState: blocks[index].familyState,
          })),
          classifier,
        }
      : undefined,
    notes: [...notes],
    columns,
    choice: classifier.choice,
    known: wantsKnownShares ? knownSharesOf(blocks, weighted, training, testRows.length) : undefined,
  };
}
