// split-engine.ts ENGINE_FOLDER BINARYEN_BIN LLVM_NM: cuts engine.wasm into modules/<name>.wasm, as modules.ts
// declares. The first module has gaps in its function table, and each of the others fills its own.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIRST_MODULE } from '../src/module-facts';
import { homeOf, MODULES } from './modules';
import { Origins } from './origins';
import { followReferences } from './references';
import {
  exportedFunctions,
  FLOOR_FEATURES,
  functionNames,
  stripped,
  tableEntries,
  withData,
  withFunctionNames,
  withPlaceholdersByType,
} from './wasm-file';

const FIRST = `modules/${FIRST_MODULE}.wasm`;

const [folder = '.', binaryen = '.', llvmNm = 'llvm-nm'] = process.argv.slice(2);
const file = (name: string): string => join(folder, name);
const wasm = readFileSync(file('engine.wasm'));
const linked = readFileSync(file('linked.wasm'));
const symbols = readFileSync(file('engine.js.symbols'), 'utf8')
  .trimEnd()
  .split('\n')
  .map((line) =>
    line.replace(/^\d+:/, '').replace(/\\(..)/g, (_, code) => Buffer.from(code, 'hex').toString()),
  );
// Names keep their meaning from one cut to the next, as indices would not.
const nameOf = (index: number): string => index.toString(36);

function run(tool: string, ...values: string[]): string {
  return execFileSync(join(binaryen, tool), [...FLOOR_FEATURES, ...values], {
    cwd: folder,
    maxBuffer: 2 ** 28,
  }).toString();
}

// The call graph does not show who calls a function through the table, so there its source file decides.
// The optimiser merges equal functions under one name, so each slot's name is read from before it ran.
const origins = new Origins(folder, llvmNm);
const linkedNames = functionNames(linked);
const slots = tableEntries(linked).map((index): [number, string[]] => {
  const modules = origins.usersOf(linkedNames[index] ?? '');
  return [index, modules.length > 0 ? modules : [FIRST_MODULE]];
});

const countImports = (bytes: Buffer): number =>
  WebAssembly.Module.imports(new WebAssembly.Module(bytes)).filter(({ kind }) => kind === 'function').length;

const fromOutside = exportedFunctions(linked).map((index): [number, string[]] => [index, [FIRST_MODULE]]);
const references = followReferences(linked, [...fromOutside, ...slots], countImports(linked));

/** The modules that may call each function, by its name. */
function findUsers(): Map<string, Set<string>> {
  const graph = run('wasm-opt', '--print-call-graph', '--quiet', FIRST);
  const callees = new Map<string, string[]>();
  for (const [, caller = '', callee = ''] of graph.matchAll(/"(\w+)" -> "(\w+)"/g)) {
    callees.set(caller, [...(callees.get(caller) ?? []), callee]);
  }
  const users = new Map<string, Set<string>>();
  const use = (name: string, module: string): void => {
    const known = users.get(name) ?? new Set();
    if (known.has(module)) return;
    users.set(name, known.add(module));
    for (const callee of callees.get(name) ?? []) use(callee, module);
  };

  // The graph colours the functions that are exported.
  const exported = [...graph.matchAll(/"(\w+)" \[style="filled", fillcolor="gray"\]/g)];
  if (exported.length === 0) throw new Error('The call graph shows no exports');
  for (const [, name = ''] of exported) use(name, FIRST_MODULE);

  const table = tableEntries(wasm);
  if (table.length !== slots.length) throw new Error('The optimiser has changed the function table');
  for (const [slot, index] of table.entries())
    for (const module of references.usersOf(slots[slot]?.[0] ?? 0)) use(nameOf(index), module);
  return users;
}

function cutOff(module: string, functions: string[], round: number): void {
  const part = `modules/${module}.wasm`;
  run(
    'wasm-split',
    `--split-funcs=${functions.join()}`,
    `--export-prefix=%${nameOf(round)}_`,
    ...['--debuginfo', FIRST, '-o1', FIRST, '-o2', part],
  );
  writeFileSync(file(part), stripped(readFileSync(file(part))));
}

rmSync(file('modules'), { recursive: true, force: true });
mkdirSync(file('modules'));
writeFileSync(file(FIRST), withFunctionNames(wasm, [...symbols.keys()].map(nameOf)));

const users = findUsers();
const functions = symbols
  .map((symbol, index) => ({ symbol, name: nameOf(index) }))
  .slice(countImports(wasm))
  .map((each) => ({ ...each, home: homeOf([...(users.get(each.name) ?? [FIRST_MODULE])]) }));
writeFileSync(file('modules.txt'), functions.map(({ home, symbol }) => `${home}\t${symbol}\n`).join(''));

// A module is cut off before those that need it, which then reach it through the table.
for (const [round, module] of MODULES.entries()) {
  const names = functions.filter(({ home }) => home === module.name).map(({ name }) => name);
  if (module.name !== FIRST_MODULE && names.length > 0) cutOff(module.name, names, round);
}
// Each gap in the table has an import of its own, though all of them do the same.
writeFileSync(file(FIRST), withPlaceholdersByType(stripped(readFileSync(file(FIRST)))));
run('wasm-opt', '--duplicate-import-elimination', FIRST, '-o', FIRST);

for (const [module, segments] of references.data) {
  const part = file(`modules/${module}.wasm`);
  if (!existsSync(part)) throw new Error(`The module ${module} has data but no code`);
  writeFileSync(part, withData(readFileSync(part), segments));
}
