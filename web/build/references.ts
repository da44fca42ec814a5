// Which modules may come to each function and each constant of the linked engine. The
// linker's relocations tell what refers to what.
import { FIRST_MODULE } from '../src/module-facts';
import { homeOf } from './modules';
import { bodyOf, CODE_SECTION, dataSegments, Reader, readerOf, type Segment } from './wasm-file';

const SYMBOL_TABLE = 8;
const [FUNCTION, DATA, SECTION] = [0, 1, 3];
const [UNDEFINED, EXPLICIT_NAME] = [0x10, 0x40];
/** The relocations that name a function: in a call, or as a pointer that code makes. */
const FUNCTIONS = [0, 1];
/** The relocations that hold an address. Only these have an addend in code or data. */
const ADDRESSES = [3, 4, 5, 11];
/** Bridging a shorter gap costs less than beginning another segment. */
const LEAST_GAP = 8;

/** A function or a constant, with the modules whose code may come to it. */
interface Part {
  from: number;
  to: number;
  uses: Part[];
  users: Set<string>;
}

const part = (from: number, size: number): Part => ({ from, to: from + size, uses: [], users: new Set() });

/** Each with its place in the section. */
function readFunctions(linked: Buffer): Part[] {
  const reader = new Reader(bodyOf(linked, CODE_SECTION));
  return Array.from({ length: reader.number() }, () => {
    const { length } = reader.sized();
    return part(reader.at - length, length);
  });
}

/** A constant has its place in memory. Globals and imports are no parts. */
function readSymbols(linked: Buffer, functionAt: (index: number) => Part | undefined) {
  const segments = dataSegments(linked);
  const linking = readerOf(linked, 'linking');
  linking.number();
  while (linking.number() !== SYMBOL_TABLE) linking.sized();
  const reader = new Reader(linking.sized());
  const constants: Part[] = [];
  const symbols = Array.from({ length: reader.number() }, () => {
    const [kind, flags] = [reader.number(), reader.number()];
    if (kind !== DATA) {
      const index = reader.number();
      if (kind !== SECTION && (!(flags & UNDEFINED) || flags & EXPLICIT_NAME)) reader.sized();
      return kind === FUNCTION ? functionAt(index) : undefined;
    }
    reader.sized();
    if (flags & UNDEFINED) return undefined;
    const [segment, offset, size] = [segments[reader.number()], reader.number(), reader.number()];
    // What starts as zeros has no segment.
    return segment && constants[constants.push(part(segment.address + offset, size)) - 1];
  });
  return { symbols, constants };
}

/** A pointer to a function in data is not followed, since vtables and registers list later modules' too. */
function readReferences(linked: Buffer, section: string): { at: number; symbol: number }[] {
  const reader = readerOf(linked, `reloc.${section}`);
  reader.number();
  return Array.from({ length: reader.number() }, () => {
    const [kind, at, symbol] = [reader.number(), reader.number(), reader.number()];
    if (ADDRESSES.includes(kind)) reader.number();
    return FUNCTIONS.includes(kind) || ADDRESSES.includes(kind) ? [{ at, symbol }] : [];
  }).flat();
}

function byPlace(parts: Part[]): Part[][] {
  const places: Part[][] = [];
  for (const each of parts)
    for (let at = each.from; at < each.to; at++) places[at] = [...(places[at] ?? []), each];
  return places;
}

function use(used: Part, module: string): void {
  if (used.users.has(module)) return;
  used.users.add(module);
  for (const other of used.uses) use(other, module);
}

/**
 * `starts` has the modules that may call each function from outside or through the table, by its index. The
 * first `imports` indices are no functions of the engine's.
 */
export function followReferences(linked: Buffer, starts: [number, string[]][], imports: number) {
  const functions = readFunctions(linked);
  const { symbols, constants } = readSymbols(linked, (index) => functions[index - imports]);
  const refer = (from: Part | undefined, symbol: number): void => {
    const to = symbols[symbol];
    if (to) from?.uses.push(to);
  };
  let place = 0;
  for (const { at, symbol } of readReferences(linked, 'CODE')) {
    while ((functions[place]?.to ?? Infinity) <= at) place++;
    refer(functions[place], symbol);
  }
  const segments = dataSegments(linked);
  const holders = byPlace(constants);
  for (const { at, symbol } of readReferences(linked, 'DATA')) {
    const segment = segments.filter((each) => each.at <= at).pop();
    for (const holder of holders[(segment?.address ?? 0) + at - (segment?.at ?? 0)] ?? [])
      refer(holder, symbol);
  }
  for (const [index, modules] of starts) {
    const start = functions[index - imports];
    if (start) for (const module of modules) use(start, module);
  }
  return {
    usersOf: (index: number): string[] => [...(functions[index - imports]?.users ?? [FIRST_MODULE])],
    data: dataByModule(segments, holders),
  };
}

function dataByModule(segments: Segment[], holders: Part[][]): Map<string, Segment[]> {
  const data = new Map<string, Segment[]>();
  for (const { address, bytes } of segments) {
    // The module that wrote last, and where its segment begins and ends.
    let [open, from, to] = ['', 0, 0];
    for (const [at, byte] of bytes.entries()) {
      const users = (holders[address + at] ?? []).flatMap((holder) => [...holder.users]);
      if (byte === 0 && users.length === 0) continue;
      const module = users.length > 0 ? homeOf(users) : FIRST_MODULE;
      // A segment never reaches over another module's bytes, which may have changed by the time it is linked.
      if (module !== open) open = '';
      if (byte === 0) continue;
      const own = data.get(module) ?? [];
      if (module === open && at - to < LEAST_GAP) own.pop();
      else from = at;
      [open, to] = [module, at + 1];
      own.push({ address: address + from, bytes: bytes.subarray(from, to) });
      data.set(module, own);
    }
  }
  return data;
}
