import create, { type Exports, type Options } from 'kavics-engine';
import type { Arguments, Command, Reply } from './protocol';

type Argument = string | number | boolean | Uint8Array;
type Listener = (reply: Reply, command: Command) => void;

const ASCII = /^[ -~]*$/;

/** Stands in for the functions that extend() will bring. */
function withPlaceholders(code: WebAssembly.Module, imports: WebAssembly.Imports): WebAssembly.Imports {
  const missing = (): never => {
    throw new Error('A function was called before its module had been linked');
  };
  const all = { ...imports };
  for (const { module, name } of WebAssembly.Module.imports(code)) {
    if (!module.startsWith('placeholder')) continue;
    all[module] ??= {};
    all[module][name] = missing;
  }
  return all;
}

/** The page's half of the seam: commands in, one reply out. */
export class Engine {
  private readonly listeners: Listener[] = [];
  private readonly encoder = new TextEncoder();

  private constructor(
    private readonly exports: Exports,
    private readonly instance: WebAssembly.Instance,
    private readonly onCrash: () => void,
  ) {}

  static start(
    code: WebAssembly.Module,
    options: Omit<Options, 'instantiateWasm'>,
    onCrash: () => void,
  ): Promise<Engine> {
    return new Promise((resolve, reject) => {
      let instance: WebAssembly.Instance;
      const instantiateWasm: Options['instantiateWasm'] = (imports, done) => {
        WebAssembly.instantiate(code, withPlaceholders(code, imports)).then((made) => {
          instance = made;
          done(made);
        }, reject);
        return {};
      };
      create({ ...options, instantiateWasm }).then(
        (exports) => resolve(new Engine(exports, instance, onCrash)),
        reject,
      );
    });
  }

  async extend(rest: WebAssembly.Module): Promise<void> {
    await WebAssembly.instantiate(rest, { primary: this.instance.exports });
  }

  /** Takes effect at the next rebuild-graphics. */
  drawOn(canvas: HTMLCanvasElement): void {
    this.exports.canvas = canvas;
  }

  listen(listener: Listener): void {
    this.listeners.push(listener);
  }

  send<Name extends Command>(command: Name, ...values: Arguments[Name]): Reply {
    const reply = this.run([command, ...values]);
    for (const listener of this.listeners) listener(reply, command);
    return reply;
  }

  private run(values: Argument[]): Reply {
    try {
      for (const value of values) {
        if (typeof value === 'number' || typeof value === 'boolean') {
          this.exports._kavics_number(Number(value));
        } else if (typeof value === 'string' && ASCII.test(value)) {
          // Every frame sends one, and the encoder is slow to start.
          const place = this.exports._kavics_word(value.length);
          for (let at = 0; at < value.length; at++) this.exports.HEAPU8[place + at] = value.charCodeAt(at);
        } else {
          const bytes = typeof value === 'string' ? this.encoder.encode(value) : value;
          // Making room may grow the memory, so HEAPU8 is read afterwards.
          const place = this.exports._kavics_word(bytes.length);
          this.exports.HEAPU8.set(bytes, place);
        }
      }
      const reply: Reply = JSON.parse(this.exports.UTF8ToString(this.exports._kavics_run()));
      if (reply.fault) throw new Error(reply.fault);
      return reply;
    } catch (error) {
      this.onCrash();
      throw error;
    }
  }
}
