import type { Sentence, Values } from './answers';

export interface Section {
  title: string;
  paragraphs: string[];
}

/** Reads a catalogue as src/text/catalogue.cpp does. */
export class Words {
  private readonly sentences = new Map<string, string>();

  constructor(catalogue: string) {
    for (const [, key = '', sentence = ''] of catalogue.matchAll(/^([\w.]+) = (.*)$/gm)) {
      this.sentences.set(key, sentence);
    }
  }

  /** Any key of the catalogue. */
  any(key: string, values: Values = {}): string {
    const singular = String(values.count) === '1' ? this.sentences.get(`${key}.one`) : undefined;
    const sentence = singular ?? this.sentences.get(key) ?? `{${key}}`;
    return sentence.replace(/\{(\w+)}/g, (whole, name) => String(values[name] ?? whole));
  }

  /** A key under `teacher.`. */
  say(key: string, values?: Values): string {
    return this.any(`teacher.${key}`, values);
  }

  tell({ key, values }: Sentence): string {
    return this.say(key, values);
  }

  /** teacher.guide.N is the title of a section, and teacher.guide.N.M a paragraph in it. */
  guide(): Section[] {
    return this.numbered('teacher.guide').map((title, index) => ({
      title,
      paragraphs: this.numbered(`teacher.guide.${index + 1}`),
    }));
  }

  /** The strings <prefix>.1, <prefix>.2 and so on. */
  numbered(prefix: string): string[] {
    const all: string[] = [];
    while (this.sentences.has(`${prefix}.${all.length + 1}`))
      all.push(this.any(`${prefix}.${all.length + 1}`));
    return all;
  }
}
