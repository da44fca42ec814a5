const VERSION = 1;

/**
 * Something of the teacher's that outlives the page, under a key of its own in `localStorage`, since the
 * engine reads its own entry on every frame. What cannot be written lasts as long as the page, and data that
 * is damaged, or from a later version, is never written over.
 */
export class Kept<Value> {
  private unwritten?: Value;

  constructor(
    readonly key: string,
    private readonly empty: Value,
    private readonly isValue: (value: Value) => boolean,
  ) {}

  /** Whether the last change will survive a reload. */
  get isSafe(): boolean {
    return this.unwritten === undefined;
  }

  read(): Value {
    return this.unwritten ?? this.stored() ?? this.empty;
  }

  write(value: Value): void {
    this.unwritten = value;
    if (this.stored() === undefined) return;
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, value }));
      this.unwritten = undefined;
    } catch {
      // Storage is full, which isSafe tells.
    }
  }

  private stored(): Value | undefined {
    try {
      const text = localStorage.getItem(this.key);
      if (text === null) return this.empty;
      const { version, value } = JSON.parse(text);
      return version === VERSION && this.isValue(value) ? value : undefined;
    } catch {
      return undefined;
    }
  }
}
