// The site's own engine, run without a browser: it opens a figure, and says what it would draw.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Exports } from 'kavics-engine';
import { TALL_FIGURE } from '../../src/embed/size';
import type { Arguments, Command, MirrorNode, Reply, Screen } from '../../src/protocol';
import type { Sketch } from './svg';

/** The column that an article's posters are drawn for. */
const COLUMN = 640;
/** As in src/games/dobble/view/gallery.h. */
const MASK = 80;
/** Text is then measured as on a tablet. */
const PIXEL_RATIO = 2;

interface Tool {
  id: string;
  label: string;
  link: string;
}

interface Drawn {
  /** What it asks for in the column. */
  height: number;
  sketch: Sketch;
  picture: MirrorNode['rect'];
  nodes: MirrorNode[];
}

/** A built-in picture of Dobble, which takes up the disc inside its square. Its id is its number. */
function symbol(number: number): Uint8Array {
  const mask = Array.from({ length: MASK * MASK }, (_, at) =>
    Math.hypot((at % MASK) - MASK / 2, Math.floor(at / MASK) - MASK / 2) < MASK * 0.55 ? 255 : 0,
  );
  return Uint8Array.from([number, 0, 0, ...mask]);
}

export class Headless {
  private nodes = new Map<string, MirrorNode>();
  private screen?: Screen;

  private constructor(private readonly exports: Exports) {}

  /** The engine in `folder` is the whole of it, from before it was cut into modules. */
  static async start(folder: string, catalogues: Map<string, string>): Promise<Headless> {
    const read = (file: string) => readFileSync(join(folder, file));
    const module = { exports: undefined };
    // Emscripten's script names a window and a document as it loads, and uses them only for a canvas.
    new Function('module', 'exports', 'window', 'document', read('engine.js').toString())(module, {}, {}, {});
    // A figure stores nothing, so whatever is asked of the device's storage gets no answer.
    const empty = new Proxy({}, { get: () => () => '' });
    const create = module.exports as unknown as (options: object) => Promise<Exports>;
    const engine = new Headless(
      await create({
        backings: { device: empty, tab: empty },
        instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) {
          void WebAssembly.instantiate(read('engine.wasm'), imports).then(({ instance }) => done(instance));
          return {};
        },
      }),
    );
    engine.send('start', read('fonts/regular.ttf'), read('fonts/bold.ttf'), 'en', 1);
    for (const [language, text] of catalogues) engine.send('deliver', `text/${language}`, text);
    return engine;
  }

  /** Returns why the link was refused, if it was. */
  open(link: string): string | undefined {
    for (const name of this.send('needs', link).needs ?? []) this.send('deliver', name, 'linked');
    return this.send('open', link, false).error;
  }

  /** As the manifest has them. */
  readyItems(): Record<string, string> {
    const modules: Record<string, string> = {};
    for (let lesson = 1; !this.open(`#/lesson/play?ready=${lesson}`); lesson++) {
      const [, name] = this.send('needs', `#/lesson/play?ready=${lesson}&name=A`).needs ?? [];
      if (name) modules[`${lesson}.1`] = name.replace('engine/', '');
    }
    return modules;
  }

  /** The tools that an Explore offers, each with the link that it opens on. */
  toolsOf(explore: string): Tool[] {
    this.send('display', 1024, 768, 1, false, true);
    this.open(explore);
    const tools = [...this.nodes.values()].filter(({ parent }) => parent === 'tool');
    return tools.map(({ id, label }) => {
      this.open(explore);
      return { id, label, link: this.send('activate', id, performance.now()).screen?.link ?? explore };
    });
  }

  draw(link: string): Drawn {
    this.send('display', COLUMN, TALL_FIGURE, PIXEL_RATIO, false, true);
    const error = this.open(link);
    if (error) throw new Error(`The figure ${link} was refused: ${error}`);
    const height = this.screen?.height ?? TALL_FIGURE;
    this.send('display', COLUMN, height, PIXEL_RATIO, false, true);
    while (this.send('update').busy) while (this.send('work').busy);
    const picture = this.screen?.picture ?? [0, 0, COLUMN, height];
    const sketch = this.send('sketch').answer as Omit<Sketch, 'memory'>;
    const nodes = [...this.nodes.values()];
    return { height, picture, nodes, sketch: { ...sketch, memory: this.exports.HEAPU8.buffer } };
  }

  private send<Name extends Command>(command: Name, ...values: Arguments[Name]): Reply {
    for (const value of [command, ...values] as (string | number | boolean | Uint8Array)[]) {
      if (typeof value === 'number' || typeof value === 'boolean') {
        this.exports._kavics_number(Number(value));
      } else {
        const bytes = typeof value === 'string' ? Buffer.from(value) : value;
        const place = this.exports._kavics_word(bytes.length);
        this.exports.HEAPU8.set(bytes, place);
      }
    }
    const reply: Reply = JSON.parse(this.exports.UTF8ToString(this.exports._kavics_run()));
    if (reply.fault) throw new Error(reply.fault);
    this.screen = reply.screen ?? this.screen;
    const mirror = reply.screen?.mirror;
    for (const node of mirror?.nodes ?? []) this.nodes.set(node.id, node);
    if (mirror?.order) this.nodes = new Map(mirror.order.map((id) => [id, this.nodes.get(id) as MirrorNode]));
    for (const request of reply.requests) {
      const number = request.kind === 'resource' && /^symbol\/b(\d+)$/.exec(request.name)?.[1];
      if (number) this.send('deliver', `symbol/b${number}`, symbol(Number(number)));
    }
    return reply;
  }
}
