// The little of the WebAssembly binary format that splitting the engine needs.

const HEADER_SIZE = 8;
const CUSTOM_SECTION = 0;
const IMPORT_SECTION = 2;
const EXPORT_SECTION = 7;
const ELEMENT_SECTION = 9;
export const CODE_SECTION = 10;
const DATA_SECTION = 11;
const I32_CONST = 0x41;
const END = 0x0b;
const FUNCTION_NAMES = 1;

export class Reader {
  constructor(
    private readonly bytes: Buffer,
    public at = 0,
  ) {}

  number(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes.readUInt8(this.at++);
      value += (byte & 127) << shift;
      if (byte < 128) return value;
    }
  }

  sized(): Buffer {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  text(): string {
    return this.sized().toString();
  }
}

/** Of a value that is not negative. A signed number keeps its top bit clear. */
function number(value: number, isSigned = false): Buffer {
  if (value < (isSigned ? 64 : 128)) return Buffer.of(value);
  return Buffer.concat([Buffer.of((value & 127) | 128), number(value >> 7, isSigned)]);
}

const sized = (bytes: Buffer): Buffer => Buffer.concat([number(bytes.length), bytes]);
const section = (id: number, ...parts: Buffer[]): Buffer =>
  Buffer.concat([Buffer.of(id), sized(Buffer.concat(parts))]);

function sections(wasm: Buffer): { id: number; body: Buffer }[] {
  const all = [];
  const reader = new Reader(wasm, HEADER_SIZE);
  while (reader.at < wasm.length) {
    const id = reader.number();
    const size = reader.number();
    all.push({ id, body: wasm.subarray(reader.at, reader.at + size) });
    reader.at += size;
  }
  return all;
}

export const bodyOf = (wasm: Buffer, wanted: number): Buffer =>
  sections(wasm).find(({ id }) => id === wanted)?.body ?? Buffer.of();

/** A reader of the custom section with that name. */
export function readerOf(wasm: Buffer, name: string): Reader {
  for (const { id, body } of sections(wasm)) {
    const reader = new Reader(body);
    if (id === CUSTOM_SECTION && reader.text() === name) return reader;
  }
  throw new Error(`There is no section called ${name}`);
}

export interface Segment {
  address: number;
  bytes: Buffer;
}

/** Each with its place in the section. */
export function dataSegments(wasm: Buffer): (Segment & { at: number })[] {
  const reader = new Reader(bodyOf(wasm, DATA_SECTION));
  return Array.from({ length: reader.number() }, () => {
    const [kind, , address = 0] = ['kind', 'i32.const', 'address', 'end'].map(() => reader.number());
    if (kind !== 0) throw new Error('A data segment has no fixed address');
    const bytes = reader.sized();
    return { address, bytes, at: reader.at - bytes.length };
  });
}

/** For a module without custom sections, in which the data comes last. */
export function withData(wasm: Buffer, segments: Segment[]): Buffer {
  const kept = sections(wasm).filter(({ id }) => id !== DATA_SECTION);
  const data = segments.map(({ address, bytes }) =>
    Buffer.concat([Buffer.of(0, I32_CONST), number(address, true), Buffer.of(END), sized(bytes)]),
  );
  return Buffer.concat([
    wasm.subarray(0, HEADER_SIZE),
    ...kept.map(({ id, body }) => section(id, body)),
    section(DATA_SECTION, number(data.length), ...data),
  ]);
}

/** The function in each slot of the table, which the linker writes as one segment. */
export function tableEntries(wasm: Buffer): number[] {
  const reader = new Reader(bodyOf(wasm, ELEMENT_SECTION));
  const [segments] = ['count', 'kind', 'i32.const', 'offset', 'end'].map(() => reader.number());
  if (segments !== 1) throw new Error('The function table is not one segment');
  return Array.from({ length: reader.number() }, () => reader.number());
}

export function exportedFunctions(wasm: Buffer): number[] {
  const reader = new Reader(bodyOf(wasm, EXPORT_SECTION));
  return Array.from({ length: reader.number() }, () => {
    const [, kind, index] = [reader.text(), reader.number(), reader.number()];
    return kind === 0 ? [index] : [];
  }).flat();
}

/** By index. */
export function functionNames(wasm: Buffer): string[] {
  const reader = readerOf(wasm, 'name');
  // The module's own name may come first.
  while (reader.number() !== FUNCTION_NAMES) reader.sized();
  const [, count = 0] = ['size', 'count'].map(() => reader.number());
  const names: string[] = [];
  for (let read = 0; read < count; read++) names[reader.number()] = reader.text();
  return names;
}

export function withFunctionNames(wasm: Buffer, names: string[]): Buffer {
  const entries = names.flatMap((name, index) => [number(index), sized(Buffer.from(name))]);
  const table = section(FUNCTION_NAMES, number(names.length), ...entries);
  return Buffer.concat([wasm, section(CUSTOM_SECTION, sized(Buffer.from('name')), table)]);
}

/** Names each placeholder after its type and not its slot, so that those of one type can be merged. */
export function withPlaceholdersByType(wasm: Buffer): Buffer {
  const rename = (body: Buffer): Buffer => {
    const reader = new Reader(body);
    const count = reader.number();
    const imports = Array.from({ length: count }, () => {
      const [module, name, kind, type] = [reader.text(), reader.text(), reader.number(), reader.number()];
      if (kind !== 0) throw new Error(`The import ${name} is not a function`);
      const names = [module, module === 'placeholder' ? String(type) : name];
      return Buffer.concat([...names.map((text) => sized(Buffer.from(text))), number(kind), number(type)]);
    });
    return Buffer.concat([number(count), ...imports]);
  };
  const all = sections(wasm).map(({ id, body }) => section(id, id === IMPORT_SECTION ? rename(body) : body));
  return Buffer.concat([wasm.subarray(0, HEADER_SIZE), ...all]);
}

/** Of the custom sections it keeps only those that are named. */
export function stripped(wasm: Buffer, ...names: string[]): Buffer {
  const kept = sections(wasm).filter(
    ({ id, body }) => id !== CUSTOM_SECTION || names.includes(new Reader(body).text()),
  );
  return Buffer.concat([wasm.subarray(0, HEADER_SIZE), ...kept.map(({ id, body }) => section(id, body))]);
}

/** What Safari 15.0 has. Given these options, Binaryen refuses a module that uses anything else. */
export const FLOOR_FEATURES = ['--mvp-features', '--enable-sign-ext', '--enable-mutable-globals'];
