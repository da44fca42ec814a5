// Android has no font for formulas, and without one a browser sets them badly.
import { readFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const FONT = '@expo-google-fonts/stix-two-math/400Regular/STIXTwoMath_400Regular.ttf';
const ROOT_SIGN = '√';

/** A browser draws a variable with Unicode's own italic letter. */
function italic(letter: string): string {
  if (letter === 'h') return 'ℎ';
  const code = letter.codePointAt(0) ?? 0;
  const [first, firstItalic] = /[A-Z]/.test(letter)
    ? [0x41, 0x1d434]
    : /[a-z]/.test(letter)
      ? [0x61, 0x1d44e]
      : [0x3b1, 0x1d6fc];
  return String.fromCodePoint(firstItalic + code - first);
}

/** STIX Two Math, cut down to the formulas in this markup. */
export function mathsFont(markup: string): Promise<Buffer> {
  const signs = (markup.match(/<math.*?<\/math>/gs) ?? []).join('').replace(/<[^>]*>/g, '');
  const text = `${signs}${signs.replace(/[A-Za-zα-ω]/g, italic)}${ROOT_SIGN}<>`;
  return subsetFont(readFileSync(require.resolve(FONT)), text, { targetFormat: 'woff2' });
}
