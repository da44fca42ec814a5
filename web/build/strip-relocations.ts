// strip-relocations.ts FROM TO: references.ts reads the linker's relocations, but the optimiser cannot.
import { readFileSync, writeFileSync } from 'node:fs';
import { stripped } from './wasm-file';

const [from = '', to = ''] = process.argv.slice(2);
writeFileSync(to, stripped(readFileSync(from), 'name', 'target_features'));
