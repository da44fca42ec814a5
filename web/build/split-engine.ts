// split-engine.ts ENGINE_FOLDER BINARYEN_BIN: cuts engine.wasm up, so that no screen waits for the code of
// another game. core.wasm runs the home screen and the queen; games/<id>.wasm fills a game's gaps in its table.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tableEntries, withFunctionNames, withoutNames } from './wasm-file';

/** What Safari 15 has. */
const FEATURES = ['sign-ext', 'mutable-globals', 'bulk-memory', 'nontrapping-float-to-int'];
const CORE = 'core';
/** The home screen calls it. */
const TILE = /::draw_tile\b/;

const [folder = '.', binaryen = '.'] = process.argv.slice(2);
const file = (name: string): string => join(folder, name);

function run(tool: string, ...values: string[]): string {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  return execFileSync(join(binaryen, tool), [...features, ...values], {
    cwd: folder,
    maxBuffer: 2 ** 28,
  }).toString();
}

/** The games that load later, each with its namespace from view/game.h. */
function laterGames(): { id: string; namespace: RegExp }[] {
  const games = join(__dirname, '../../src/games');
  return readdirSync(games)
    .filter((id) => id !== 'queen')
    .map((id) => {
      const name = /namespace (\S+)/.exec(readFileSync(join(games, id, 'view/game.h'), 'utf8'))?.[1];
      return { id, namespace: new RegExp(`${name}::`) };
    });
}

const wasm = readFileSync(file('engine.wasm'));
const symbols = readFileSync(file('engine.js.symbols'), 'utf8').trimEnd().split('\n');
// Names keep their meaning from one cut to the next, as indices would not.
const nameOf = (index: number): string => index.toString(36);
writeFileSync(
  file('core.wasm'),
  withFunctionNames(
    wasm,
    symbols.map((_, index) => nameOf(index)),
  ),
);

const graph = run('wasm-opt', '--print-call-graph', '--quiet', 'core.wasm');
const callees = new Map<string, string[]>();
for (const [, caller = '', callee = ''] of graph.matchAll(/"(\w+)" -> "(\w+)"/g)) {
  callees.set(caller, [...(callees.get(caller) ?? []), callee]);
}

/** A function goes with the one game that can reach it. What several can reach stays in the core. */
const owners = new Map<string, string>();
function claim(name: string, claimant: string): void {
  const before = owners.get(name);
  if (before === claimant || before === CORE) return;
  const owner = before === undefined ? claimant : CORE;
  owners.set(name, owner);
  for (const callee of callees.get(name) ?? []) claim(callee, owner);
}

const games = laterGames();
for (const { id, namespace } of games) {
  if (!symbols.some((symbol) => namespace.test(symbol) && TILE.test(symbol))) {
    throw new Error(`The function that draws the tile of ${id} must be called draw_tile`);
  }
}
const table = tableEntries(wasm);
for (const index of table) {
  const symbol = symbols[index] ?? '';
  const game = games.find(({ namespace }) => namespace.test(symbol));
  // The optimiser merges equal functions, so one that fills two slots may serve two games under one name.
  const isShared = table.indexOf(index) !== table.lastIndexOf(index) || TILE.test(symbol);
  claim(nameOf(index), game && !isShared ? game.id : CORE);
}
// The graph colours the functions that are exported.
const exported = [...graph.matchAll(/"(\w+)" \[style="filled", fillcolor="gray"\]/g)];
if (exported.length === 0) throw new Error('The call graph shows no exports');
for (const [, name = ''] of exported) claim(name, CORE);

const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
const firstDefined = imports.filter(({ kind }) => kind === 'function').length;
rmSync(file('games'), { recursive: true, force: true });
mkdirSync(file('games'));
games.forEach(({ id }, round) => {
  const moved = [...owners].filter(
    ([name, owner]) => owner === id && Number.parseInt(name, 36) >= firstDefined,
  );
  const part = `games/${id}.wasm`;
  run(
    'wasm-split',
    `--split-funcs=${moved.map(([name]) => name).join()}`,
    `--export-prefix=%${round}`,
    ...['--debuginfo', 'core.wasm', '-o1', 'core.wasm', '-o2', part],
  );
  writeFileSync(file(part), withoutNames(readFileSync(file(part))));
});
writeFileSync(file('core.wasm'), withoutNames(readFileSync(file('core.wasm'))));
