import type { Matrix, Random, Workspace } from '@tongues/core';

/** One logistic regression per label, each against the rest. */
export interface Problem {
  matrix: Matrix;
  labels: Int32Array;
  /** How many rows each label has. A label of size 0 is not solved. */
  sizes: Float64Array;
  penalty: 'l1' | 'l2';
  /** C */
  cost: number;
  tolerance: number;
  /** Each fit starts its own stream, so that its order owes nothing to the fits before it. */
  newRandom(): Random;
  workspace: Workspace;
  /** Called when a solver runs out of passes. */
  stoppedShort(): void;
}
