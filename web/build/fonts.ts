// fonts.ts OUTPUT_FOLDER: cuts Inter down to the letters that Kavics shows.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { readCatalogues } from './locales';

const WEIGHTS = { regular: '400Regular', bold: '600SemiBold' };
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** Signs that the code puts between numbers, and Hungarian capitals that a bad link may quote. */
const SIGNS = '…–−→×·φ÷≠≤≥▶ÁÉÍÓÖŐÚÜŰ';
/** ImGui reads outlines and widths only. */
const OPTIONS = {
  targetFormat: 'truetype',
  noLayoutClosure: true,
  noHinting: true,
  keepFeatures: [],
} as const;

async function writeFonts(folder: string): Promise<void> {
  const letters = ASCII + SIGNS + [...readCatalogues().values()].join('');
  mkdirSync(folder, { recursive: true });
  for (const [name, weight] of Object.entries(WEIGHTS)) {
    const whole = readFileSync(require.resolve(`@expo-google-fonts/inter/${weight}/Inter_${weight}.ttf`));
    writeFileSync(join(folder, `${name}.ttf`), await subsetFont(whole, letters, OPTIONS));
  }
}

void writeFonts(process.argv[2] ?? '.');
