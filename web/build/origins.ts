// Which modules use a function of the linked engine, as far as its object files tell.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { holderOf, MODULES, REGISTERS } from './modules';

interface Source {
  path: string;
  holder?: string;
  /** The symbols that it takes from other files. */
  takes: string[];
  users: Set<string>;
}

const SOURCES = join(__dirname, '../../src');

/** The source file of each object that was compiled from src/. */
function readSources(buildFolder: string): Map<string, Source> {
  const commands: { command: string; file: string }[] = JSON.parse(
    readFileSync(join(buildFolder, 'compile_commands.json'), 'utf8'),
  );
  const sources = new Map<string, Source>();
  for (const { command, file } of commands) {
    const path = relative(SOURCES, file);
    const object = / -o (\S+)/.exec(command)?.[1];
    if (object && !path.startsWith('..'))
      sources.set(object, { path, holder: holderOf('files', path), takes: [], users: new Set() });
  }
  return sources;
}

export class Origins {
  /** An inline function or a template is defined by every file that uses it. */
  private readonly definers = new Map<string, Source[]>();

  constructor(buildFolder: string, llvmNm: string) {
    const sources = readSources(buildFolder);
    const options = { cwd: buildFolder, maxBuffer: 2 ** 28, encoding: 'utf8' } as const;
    const listing = execFileSync(llvmNm, ['--demangle', '--print-file-name', ...sources.keys()], options);
    for (const [, object = '', kind, symbol = ''] of listing.matchAll(/^(\S+): .{8} (\w) (.*)$/gm)) {
      const source = sources.get(object) as Source;
      if (kind === 'U') source.takes.push(symbol);
      else this.definers.set(symbol, [...this.definersOf(symbol), source]);
    }
    for (const source of sources.values()) if (source.holder) this.use(source, source.holder);
  }

  /** None, if the symbol is a library's. */
  usersOf(symbol: string): string[] {
    const holder = MODULES.find(({ functions }) => functions?.test(symbol));
    if (holder) return [holder.name];
    // A view's opener is compiled in its game's list of views, but it belongs with the class that it opens.
    const opened = /kavics::open_as<(.+)>\(/.exec(symbol)?.[1];
    return this.definersOf(opened ? `vtable for ${opened}` : symbol).flatMap(({ users }) => [...users]);
  }

  private definersOf(symbol: string): Source[] {
    return this.definers.get(symbol) ?? [];
  }

  /** A module that uses a file also uses every file that this one takes a symbol from. */
  private use(source: Source, module: string): void {
    if (source.users.has(module)) return;
    source.users.add(module);
    for (const other of source.takes.flatMap((symbol) => this.definersOf(symbol))) {
      if (!other.holder || !REGISTERS.test(source.path)) this.use(other, module);
    }
  }
}
