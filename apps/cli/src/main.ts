import { CommanderError } from 'commander';
import { createProgram } from './command/program.ts';
import { asFlags } from './command/terminal/as-flags.ts';
import { MISTAKE } from './command/terminal/exit-code.ts';
import { hidePasswords } from './command/terminal/passwords.ts';
import { clearProgress } from './command/terminal/progress.ts';

/** A file that cannot be read or written is the user's to mend, and Node's message names it. */
const isFileError = (error: Error): boolean => 'syscall' in error && 'path' in error;

process.stdout.on('error', async (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop early.
  if (error.code === 'EPIPE') process.exit(0);
  const { whyUnwritable } = await import('@tongues/core/files');
  clearProgress();
  console.error(`error: Standard output cannot be written: ${whyUnwritable(error)}`);
  process.exit(MISTAKE);
});

try {
  await createProgram()
    .hook('preAction', async () => (await import('./command/prepare-process.ts')).prepareProcess())
    .parseAsync();
} catch (error) {
  clearProgress();
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : MISTAKE;
  } else if (error instanceof Error && (error.name === 'UserError' || isFileError(error))) {
    // Messages quote labels, ids and file names.
    const { printable } = await import('@tongues/report');
    const message = hidePasswords(asFlags(error.message)).split('\n').map(printable).join('\n');
    console.error(`error: ${message}${isFileError(error) ? '. Check the path and its permissions.' : ''}`);
    process.exitCode = MISTAKE;
  } else {
    throw error;
  }
}
