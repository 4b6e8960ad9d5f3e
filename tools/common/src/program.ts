import { isUserError } from '@tongues/core';
import { type Command, InvalidArgumentError } from 'commander';

/** Parses a flag's value as a whole number of 1 or more. */
export function positiveInteger(value: string): number {
  if (/^[1-9]\d{0,8}$/.test(value)) return Number(value);
  throw new InvalidArgumentError('Expected a whole number of 1 or more.');
}

/** A user's mistake exits 2 with its message and no stack trace. */
export async function runProgram(program: Command): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (!isUserError(error)) throw error;
    console.error(error.message);
    process.exitCode = 2;
  }
}
