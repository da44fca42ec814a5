// split-engine.ts ENGINE_FOLDER WASM_SPLIT: cuts engine.wasm in two, so that the queen need not wait for the
// code of the other seven games. core.wasm runs alone; rest.wasm fills the gaps in its function table.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const CODE_SECTION = 10;
/** The optimiser merges functions that are alike, so a small one may serve the queen under any name. */
const SMALLEST_MOVED = 96;
/** What Safari 15 has. */
const FEATURES = ['sign-ext', 'mutable-globals', 'bulk-memory', 'nontrapping-float-to-int'];

function bodySizes(wasm: Buffer): number[] {
  let at = 8;
  const readNumber = (): number => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = wasm.readUInt8(at++);
      value += (byte & 127) << shift;
      if (byte < 128) return value;
    }
  };
  const skipBlock = (): number => {
    const size = readNumber();
    at += size;
    return size;
  };
  while (wasm.readUInt8(at++) !== CODE_SECTION) skipBlock();
  readNumber();
  return Array.from({ length: readNumber() }, skipBlock);
}

/** The namespaces of the games that load later, read from their view/game.h. */
function laterGames(): string[] {
  const games = join(__dirname, '../../src/games');
  return readdirSync(games)
    .filter((game) => game !== 'queen')
    .flatMap(
      (game) => /namespace (\S+)/.exec(readFileSync(join(games, game, 'view/game.h'), 'utf8'))?.[1] ?? [],
    );
}

const [folder = '.', wasmSplit = 'wasm-split'] = process.argv.slice(2);
const wasm = readFileSync(join(folder, 'engine.wasm'));
const sizes = bodySizes(wasm);
const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(
  ({ kind }) => kind === 'function',
);
// A game's own functions, its lambdas, and what opens its views. Other templates may be shared.
const game = `(${laterGames().join('|')})::`;
const belongsToLaterGame = new RegExp(`^${game}|__func<${game}|open_as<${game}`);

const moved = readFileSync(join(folder, 'engine.js.symbols'), 'utf8')
  .split('\n')
  .flatMap((line) => {
    const index = Number.parseInt(line, 10) - imported.length;
    const name = line.slice(line.indexOf(':') + 1);
    return belongsToLaterGame.test(name) && (sizes[index] ?? 0) >= SMALLEST_MOVED ? [index] : [];
  });

execFileSync(
  wasmSplit,
  [
    ...FEATURES.map((feature) => `--enable-${feature}`),
    `--split-funcs=${moved.join()}`,
    '--export-prefix=%',
    ...['engine.wasm', '-o1', 'core.wasm', '-o2', 'rest.wasm'],
  ],
  { cwd: folder, stdio: 'inherit' },
);
