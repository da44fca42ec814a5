// What is shipped uses nothing that Safari 15.0 lacks, apart from what is listed here with its reason.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import css from '@eslint/css';
import { expect, test } from '@playwright/test';
import { Linter } from 'eslint';
import compat from 'eslint-plugin-compat';
import es from 'eslint-plugin-es-x';
import { FLOOR_FEATURES } from '../../web/build/wasm-file';
import { ROOT, SITE } from './support/server';

const EXCUSED = {
  '.js': [
    // The embedding element falls back on the prefixed names.
    ...['document.fullscreenElement', 'document.exitFullscreen'],
    // Called only where it exists.
    ...['navigator.storage', 'OffscreenCanvas'],
    // In parts of Emscripten's script that Kavics never runs.
    ...['document.fullscreenEnabled', 'document.exitPointerLock', 'document.pointerLockElement'],
    'navigator.userActivation',
  ],
  '.css': [
    // Safari 15 has these, in full or with a prefix that stands beside them. Some other browser was later.
    ...["'outline'", "'appearance'", "'user-select'", "'color-scheme'", "'zoom'", "'marker'", "'word-break'"],
    // Without these the page is only a little slower or plainer.
    ...["'contain'", "'resize'", "'overscroll-behavior'", "'scrollbar-width'", "'forced-color-adjust'"],
    // Without it, a printed heading may stand at the foot of a page.
    "'break-after'",
    ...["'content-visibility'", "'contain-intrinsic-size'"],
    // A rule for :focus stands in, and Safari's own margins do.
    ...["'focus-visible'", "'@page'"],
  ],
};

/** Safari 15 has class fields. In a bundle, the methods of iterators and sets cannot be told from others. */
const UNFIT_RULES = /class-(instance|static|private)-fields|(iterator|set)-prototype|resizable/;
const languageRules = Object.entries(es.configs['flat/restrict-to-es2021'].rules);

const CONFIG = [
  {
    files: ['**/*.js'],
    plugins: { compat, 'es-x': es },
    languageOptions: compat.configs['flat/recommended'].languageOptions,
    settings: {
      browsers: ['ios_saf 15.0-15.1', 'safari 15'],
      lintAllEsApis: true,
      'es-x': { aggressive: true },
    },
    rules: {
      'compat/compat': 'error',
      ...Object.fromEntries(languageRules.filter(([name]) => !UNFIT_RULES.test(name))),
    },
  },
  {
    files: ['**/*.css'],
    plugins: { css },
    language: 'css/css',
    rules: { 'css/use-baseline': ['error', { available: 2021 }] },
  },
];

function tooNew(extension, source) {
  const messages = new Linter().verify(source, CONFIG, `file${extension}`).map(({ message }) => message);
  return [...new Set(messages)].filter((text) => !EXCUSED[extension].some((name) => text.includes(name)));
}

function filesIn(folder, extension) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(extension));
  expect(names.length).toBeGreaterThan(1);
  return names.map((name) => join(folder, name));
}

/** Binaryen's opinion of a module. */
function refusalOf(bytes) {
  const build = ['web', 'dev'].map((preset) => join(ROOT, 'build', preset, 'binaryen.txt')).find(existsSync);
  const tool = join(readFileSync(build, 'utf8').trim(), 'bin/wasm-opt');
  return `${spawnSync(tool, [...FLOOR_FEATURES, '--quiet', '-'], { input: bytes }).stderr}`;
}

test('the scripts', () => {
  // A SCORM package's wrapper is shipped as text.
  const wrapper = readdirSync(SITE).find((name) => name.startsWith('package-wrapper'));
  for (const file of [...filesIn(SITE, '.js'), join(SITE, wrapper)])
    expect.soft(tooNew('.js', readFileSync(file, 'utf8')), file).toEqual([]);
  for (const planted of ['a.at(-1)', 'Object.hasOwn(a, b)', 'structuredClone(a)', 'new BroadcastChannel(a)'])
    expect(tooNew('.js', planted), planted).not.toEqual([]);
});

// From their sources, since the sheets' styles are shipped inside a script.
test('the styles', () => {
  for (const file of filesIn(join(ROOT, 'web/src'), '.css'))
    expect.soft(tooNew('.css', readFileSync(file, 'utf8')), file).toEqual([]);
  for (const planted of ['a:has(b) {}', 'a { overflow-wrap: anywhere }', '@container (width > 1em) {}'])
    expect(tooNew('.css', planted), planted).not.toEqual([]);
});

test('the engine', () => {
  for (const file of filesIn(SITE, '.wasm')) expect.soft(refusalOf(readFileSync(file)), file).toBe('');
  const planted = '(module (memory 1) (func (memory.fill (i32.const 0) (i32.const 0) (i32.const 1))))';
  expect(refusalOf(planted)).toMatch(/bulk/i);
});
