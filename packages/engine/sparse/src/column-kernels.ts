import { Heap, loadKernels } from '@tongues/kernels';

export interface ColumnKernels {
  countNodes(nodes: number, count: number, frequencies: number, seen: number, length: number): number;
  countGroup(nodes: number, count: number, tallies: number, group: number): void;
  lookUp(bytes: number, count: number, table: number, values: number): void;
  weigh(nodes: number, values: number, count: number, columns: number, firstColumn: number): number;
  sumOf(values: number, count: number, squares: boolean): number;
  scale(values: number, count: number, factor: number): void;
}

/** The kernels of `assembly/columns.ts`, on a heap that no other module writes its constants to. */
export class ColumnHeap {
  readonly heap: Heap = new Heap();
  readonly kernels: ColumnKernels = loadKernels('columns', this.heap);
}
