// site.ts ENGINE_FOLDER OUTPUT_FOLDER: writes site/, kavics-site.zip and kavics.html.

import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { zipSync } from 'fflate';
import type { Manifest } from '../src/manifest';
import { FIRST_MODULE } from '../src/module-facts';
import { iconPng } from './icons';
import { licences } from './licences';
import { byModule, readCatalogues, stringsUnder } from './locales';
import { LINKED_WITH, MODULES } from './modules';
import { INSTALL_TAGS, installFiles, workerConstants } from './offline';
import { pictureNames, picturePacks } from './pictures';
import { Headless } from './read/headless';
import { buildReading } from './read/reading';

interface Resource {
  extension: string;
  bytes: Buffer;
  /** Needed for the first screen in any language. */
  early?: boolean;
}

const [engineFolder = '.', outputFolder = '.'] = process.argv.slice(2);
const source = (file: string): string => join(__dirname, '../src', file);
const catalogues = readCatalogues();
const strings = Object.fromEntries(
  [...catalogues].map(([code, text]) => [code, stringsUnder(text, 'page.')]),
);

const embedStrings = Object.fromEntries(
  [...catalogues].map(([code, text]) => {
    const titles = [...text.matchAll(/^(\w+)\.title = (.*)\n\1\.tagline/gm)].map(([, game, title]) => [
      `title.${game}`,
      title,
    ]);
    const { full_screen, leave_full_screen } = strings[code] ?? {};
    return [code, { full_screen, leave_full_screen, ...Object.fromEntries(titles) }];
  }),
);

const modules = Object.fromEntries(
  MODULES.map(({ name, next = [] }) => [name, { needs: LINKED_WITH.get(name)?.slice(1, -1) ?? [], next }]),
);

/** Scripts that load on demand; web/src/parts.ts runs them. */
const PARTS = {
  figure: 'figure.ts',
  gallery: 'dobble/gallery.ts',
  maker: 'dobble/maker.ts',
  pdf: 'dobble/pdf.ts',
  picture: 'dobble/picture-worker.ts',
  scanner: 'teacher/results/scanner.ts',
  sound: 'sound.ts',
  spreadsheet: 'teacher/results/spreadsheet.ts',
  teacher: 'teacher/main.ts',
  workbook: 'dobble/workbook-worker.ts',
};

/** The strings under a prefix in every language, for a script that has no catalogue. */
const stringsConstant = (prefix: string): string =>
  JSON.stringify(
    Object.fromEntries([...catalogues].map(([code, text]) => [code, stringsUnder(text, prefix)])),
  );

/** For web/src/hand-over.ts, which several of the parts use. */
const partConstants = { HAND_OVER_STRINGS: stringsConstant('teacher.hand_over.') };

/** The artwork's packages, and then those that the bundles take code from. */
const shippedPackages = [
  '@discordapp/twemoji',
  '@expo-google-fonts/inter',
  '@expo-google-fonts/stix-two-math',
];

/** The PDF library brings the metrics of fourteen fonts, and reads those of a font only when it is used. */
const onlyHelveticaBold: Plugin = {
  name: 'only Helvetica Bold',
  setup(builder) {
    builder.onLoad({ filter: /standard-fonts.*\.compressed\.json$/ }, ({ path }) =>
      /(Helvetica-Bold|all-encodings)\.compressed/.test(path)
        ? undefined
        : { contents: '""', loader: 'json' },
    );
  },
};

/** The spreadsheet library would zip a large file in a worker, which a strict Content-Security-Policy refuses. */
const zipWithoutWorker: Plugin = {
  name: 'zip without a worker',
  setup(builder) {
    builder.onLoad({ filter: /write-excel-file.*zipToArrayBuffer\.js$/ }, () => ({
      contents: "import zip from './zipToArrayBufferSync.js'; export default async (files) => zip(files);",
    }));
  },
};

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles, metafile } = await build({
    ...options,
    plugins: [onlyHelveticaBold, zipWithoutWorker],
    entryPoints: [source(entry)],
    alias: { 'kavics-engine': resolve(engineFolder, 'engine.js') },
    bundle: true,
    minify: true,
    // A classic script, since a module would need CORS in a sandboxed frame and on file://.
    format: 'iife',
    target: 'safari15',
    // Safari has had these since 11.1. A pattern that it lacks would become a call of RegExp, and throw there.
    supported: { 'regexp-unicode-property-escapes': true },
    logOverride: { 'unsupported-regexp': 'error' },
    write: false,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = /node_modules\/((@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) shippedPackages.push(name);
  }
  return outputFiles[0]?.text ?? '';
}

async function gatherResources(): Promise<Map<string, Resource>> {
  const built = (file: string): Buffer => readFileSync(join(engineFolder, file));
  const resources = new Map<string, Resource>([
    ['font/regular', { extension: 'ttf', bytes: built('fonts/regular.ttf'), early: true }],
    ['font/bold', { extension: 'ttf', bytes: built('fonts/bold.ttf'), early: true }],
  ]);
  for (const file of readdirSync(join(engineFolder, 'modules'))) {
    const module = basename(file, '.wasm');
    const early = module === FIRST_MODULE;
    resources.set(`engine/${module}`, { extension: 'wasm', bytes: built(`modules/${file}`), early });
  }
  for (const [code, catalogue] of catalogues) {
    for (const [module, text] of byModule(catalogue))
      resources.set(`text/${code}/${module}`, { extension: 'txt', bytes: Buffer.from(text) });
  }
  for (const [name, entry] of Object.entries(PARTS))
    resources.set(`part/${name}`, {
      extension: 'js',
      bytes: Buffer.from(await bundle(entry, { globalName: `kavics_${name}`, define: partConstants })),
    });
  for (const [pack, json] of picturePacks().entries())
    resources.set(`pictures/${pack}`, { extension: 'json', bytes: Buffer.from(json) });
  resources.set('pictures/names', { extension: 'json', bytes: Buffer.from(pictureNames()) });
  return resources;
}

function page(head: string[], manifest: Manifest | string, script: string): string {
  // Chromium loads it again whenever a move changes the address, and an SVG would cost a frame each time.
  const icon = `data:image/png;base64,${iconPng(32).toString('base64')}`;
  const json = JSON.stringify(manifest).replaceAll('<', '\\u003c');
  const noScript = Object.entries(strings).map(([code, texts]) => `<p lang="${code}">${texts.no_script}</p>`);
  return readFileSync(source('index.html'), 'utf8')
    .replace('<!--head-->', () => [`<link rel="icon" href="${icon}">`, ...head].join('\n'))
    .replace('<!--noscript-->', () => noScript.join(''))
    .replace(
      '<!--body-->',
      () => `<script id="manifest" type="application/json">${json}</script>\n${script}`,
    );
}

/** Names carry a hash, so that an old script never meets a new engine. */
function siteFiles(
  resources: Map<string, Resource>,
  script: string,
  style: string,
  facts: Pick<Manifest, 'articles' | 'readyItems'>,
): Record<string, Buffer> {
  const site = installFiles();
  const add = (name: string, extension: string, bytes: Buffer): string => {
    const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
    const file = `${name.replaceAll('/', '-')}.${hash}.${extension}`;
    site[file] = bytes;
    return file;
  };
  const files: Manifest['files'] = {};
  const head = [`<link rel="stylesheet" href="${add('page', 'css', Buffer.from(style))}">`, ...INSTALL_TAGS];
  for (const [name, { extension, bytes, early }] of resources) {
    files[name] = add(name, extension, bytes);
    if (early) head.push(`<link rel="preload" as="fetch" crossorigin href="${files[name]}">`);
  }
  const scriptTag = `<script src="${add('page', 'js', Buffer.from(script))}"></script>`;
  site['index.html'] = Buffer.from(
    page(head, { files, inline: false, modules, strings, ...facts }, scriptTag),
  );
  return site;
}

function singleFile(resources: Map<string, Resource>, script: string, style: string): string {
  const files = Object.fromEntries(
    [...resources].map(([name, { bytes }]) => [name, bytes.toString('base64')]),
  );
  return page(
    [`<style>${style}</style>`],
    { files, inline: true, modules, strings },
    `<script>${script}</script>`,
  );
}

async function writeSite(): Promise<void> {
  const resources = await gatherResources();
  const script = await bundle('main.ts');
  const style = await bundle('page.css');
  // What web/src/teacher/lesson/scorm.ts puts into a package, beside the other resources.
  const text = (content: string): Resource => ({ extension: 'txt', bytes: Buffer.from(content) });
  resources.set(
    'package/page',
    text(page([`<style>${style}</style>`], 'the manifest', `<script>${script}</script>`)),
  );
  const define = { SCORM_STRINGS: stringsConstant('teacher.scorm.') };
  resources.set('package/wrapper', text(await bundle('scorm/main.ts', { define })));
  resources.set('package/style', text(await bundle('scorm/launch.css')));
  const credits = text(licences(join(engineFolder, 'licences'), shippedPackages));
  resources.set('package/licences', credits);
  const assets = {
    'read.css': await bundle('read/read.css', { external: ['*.woff2'] }),
    'read.js': await bundle('read/main.ts'),
  };
  const engine = await Headless.start(engineFolder, catalogues);
  const reading = await buildReading(engine, catalogues, assets);
  const app = {
    ...siteFiles(resources, script, style, { articles: reading.articleOf, readyItems: engine.readyItems() }),
    ...reading.forReaders,
    'embed.js': Buffer.from(await bundle('embed.ts', { define: { STRINGS: JSON.stringify(embedStrings) } })),
  };
  const single = Buffer.from(singleFile(resources, script, style));
  // Only the app and its articles are stored for offline use. The rest serves other people's pages.
  const site = {
    ...app,
    'worker.js': Buffer.from(await bundle('worker/worker.ts', { define: workerConstants(app) })),
    ...reading.forEditors,
    'kavics.html': single,
    'licences.txt': credits.bytes,
  };

  const siteFolder = join(outputFolder, 'site');
  rmSync(siteFolder, { recursive: true, force: true });
  for (const [file, bytes] of Object.entries(site)) {
    mkdirSync(dirname(join(siteFolder, file)), { recursive: true });
    writeFileSync(join(siteFolder, file), bytes);
  }
  writeFileSync(join(outputFolder, 'kavics-site.zip'), zipSync(site, { level: 9 }));
  writeFileSync(join(outputFolder, 'kavics.html'), single);
}

void writeSite();
