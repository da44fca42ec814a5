// The little of the WebAssembly binary format that splitting the engine needs.

const HEADER_SIZE = 8;
const CUSTOM_SECTION = 0;
const IMPORT_SECTION = 2;
const ELEMENT_SECTION = 9;
const FUNCTION_NAMES = 1;

class Reader {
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

  text(): string {
    const size = this.number();
    this.at += size;
    return this.bytes.toString('utf8', this.at - size, this.at);
  }
}

function number(value: number): Buffer {
  const rest = value >> 7;
  return rest === 0 ? Buffer.of(value) : Buffer.concat([Buffer.of((value & 127) | 128), number(rest)]);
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

/** The function in each slot of the table, which the linker writes as one segment. */
export function tableEntries(wasm: Buffer): number[] {
  const reader = new Reader(sections(wasm).find(({ id }) => id === ELEMENT_SECTION)?.body ?? Buffer.of());
  const [segments] = ['count', 'kind', 'i32.const', 'offset', 'end'].map(() => reader.number());
  if (segments !== 1) throw new Error('The function table is not one segment');
  return Array.from({ length: reader.number() }, () => reader.number());
}

/** By index. */
export function functionNames(wasm: Buffer): string[] {
  for (const { id, body } of sections(wasm)) {
    const reader = new Reader(body);
    if (id !== CUSTOM_SECTION || reader.text() !== 'name') continue;
    // The module's own name may come first.
    while (reader.number() !== FUNCTION_NAMES) reader.text();
    const [, count = 0] = ['size', 'count'].map(() => reader.number());
    const names: string[] = [];
    for (let read = 0; read < count; read++) names[reader.number()] = reader.text();
    return names;
  }
  throw new Error('The functions have no names');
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

export function withoutNames(wasm: Buffer): Buffer {
  const kept = sections(wasm).filter(({ id }) => id !== CUSTOM_SECTION);
  return Buffer.concat([wasm.subarray(0, HEADER_SIZE), ...kept.map(({ id, body }) => section(id, body))]);
}

/** What Safari 15.0 has. Given these options, Binaryen refuses a module that uses anything else. */
export const FLOOR_FEATURES = ['--mvp-features', '--enable-sign-ext', '--enable-mutable-globals'];
