import { type Corpus, isUserError, type Registry } from '@tongues/core';

export interface Sweep {
  corpus: Corpus;
  registry: Registry;
  /** The corpus where the user keeps it. */
  path: string;
  /** The corpus as JSON Lines. */
  file: string;
  /** A model file for the commands that need one. Left out, one is trained on the corpus. */
  model?: string;
  workers?: number;
}

/** A case that could not be timed has no seconds, and its note says why. */
export interface Result {
  seconds?: number;
  /** How many texts it handled, where that is not the corpus's number. */
  texts?: number;
  note?: string;
}

/** Times the case of a name. */
export type Timer = (name: string) => Result | Promise<Result>;

/** Why a plugin or command refused its input. Any other error is thrown on. */
export function refusal(error: unknown): Result {
  if (!isUserError(error)) throw error;
  return { note: `not timed: ${error.message.split('\n').at(-1)}` };
}
