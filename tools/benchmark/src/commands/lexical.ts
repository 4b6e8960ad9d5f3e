import { Command } from 'commander';
import { earlierTongues, tongues } from '../measure/process.ts';
import {
  addSideBySideOptions,
  crossValidateSideBySide,
  peersOption,
  type Side,
  type SideBySideFlags,
} from '../side-by-side.ts';

/** A preset with no cache and no report. */
export function presetSide(preset: string, earlier?: string): Side {
  const flags = ['--preset', preset, '--no-cache'];
  return earlier
    ? { title: `earlier release, ${preset}`, command: (args) => earlierTongues(earlier, ...args, ...flags) }
    : { title: `tongues, ${preset}`, command: (args) => tongues(...args, ...flags) };
}

function compare(path: string, { preset, ...flags }: SideBySideFlags & { preset: string }): Promise<void> {
  const earlier = flags.earlier ? [presetSide(preset, flags.earlier)] : [];
  return crossValidateSideBySide(path, [presetSide(preset), ...earlier], flags);
}

export const lexical: Command = new Command('lexical')
  .description('cross-validate beside scikit-learn and fastText: whole process, same folds, two cores each')
  .argument('<corpus>')
  .option('--preset <name>', 'our system; the peers stay the same', 'lexical')
  .addOption(peersOption())
  .action(compare);

addSideBySideOptions(lexical);
