import { readFileSync } from 'node:fs';
import type { Heap } from './heap.ts';

const modules = new Map<string, WebAssembly.Module>();
/** V8 compiles a call for the function that it has met, so a new instance for each fit would undo that work. */
const instances = new WeakMap<Heap, Map<string, unknown>>();

/**
 * A WebAssembly module's functions, working on the heap. `source` is the name of a file in this package's `assembly/`,
 * or the URL of your own `.wasm` file, which must import its memory as `env.memory` and allocate nothing.
 */
export function loadKernels<Exports>(source: string | URL, heap: Heap): Exports {
  if (typeof source !== 'string') return instantiate(source, heap) as Exports;
  const loaded = instances.get(heap) ?? new Map();
  instances.set(heap, loaded);
  // The path leads to dist/ from the sources and from the build alike.
  if (!loaded.has(source)) loaded.set(source, instantiate(new URL(`../dist/${source}.wasm`, import.meta.url), heap));
  return loaded.get(source);
}

function instantiate(file: URL, heap: Heap): unknown {
  const module = modules.get(file.href) ?? new WebAssembly.Module(readFileSync(file));
  modules.set(file.href, module);
  return new WebAssembly.Instance(module, { env: { memory: heap.memory } }).exports;
}
