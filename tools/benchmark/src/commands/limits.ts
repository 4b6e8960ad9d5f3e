import { features, loadCorpus } from '@tongues/cli';
import { Command } from 'commander';
import { measureGramKernel } from '../limits/gram-kernel.ts';
import { measureLimits } from '../limits/machine.ts';
import { ENTRY_BYTES, measureRowKernel } from '../limits/row-kernel.ts';
import { formatBytes, formatPercent, printTable } from '../measure/table.ts';
import { minPerL1Option } from '../options.ts';

const billions = (amount: number): string => (amount / 1e9).toFixed(2);

async function compare(path: string, { preset, minPerL1 }: { preset: string; minPerL1?: number }): Promise<void> {
  const { matrix, labelNames } = await features(await loadCorpus(path, { minPerL1 }), { preset });
  const limits = measureLimits();
  const { entries, lanes, weightBytes, seconds, loadingSeconds } = measureRowKernel(matrix, labelNames.length);
  const rows: [string, string, number, number][] = [
    ['Gram', '16-bit multiply-adds', measureGramKernel(), limits.integerMultiplyAdds],
    ['rows', '32-bit multiply-adds', (entries * lanes) / seconds, limits.floatMultiplyAdds],
    ['rows', 'bytes of rows, read in order', (entries * ENTRY_BYTES) / seconds, limits.bytes],
    ['rows', 'scattered loads of weights', entries / seconds, entries / loadingSeconds],
  ];
  console.log(`${path}: ${entries.toLocaleString('en')} entries, and ${formatBytes(weightBytes)} of weights\n`);
  printTable(
    ['kernel', 'billions a second of', 'reached', 'limit', 'share'],
    rows.map(([kernel, unit, reached, limit]) => [
      kernel,
      unit,
      billions(reached),
      billions(limit),
      formatPercent(reached / limit),
    ]),
  );
}

export const limits: Command = new Command('limits')
  .description("the two main kernels beside this machine's arithmetic and memory, on one core")
  .argument('<corpus>')
  .option('--preset <name>', 'whose matrix the row kernel multiplies', 'default')
  .addOption(minPerL1Option())
  .action(compare);
