function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no BOM, the zero bytes of its line endings and Latin letters give it away.
  const zeros = (parity: number): number =>
    bytes.subarray(0, 4096).filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (!bytes.includes(0)) return undefined;
  return zeros(1) >= zeros(0) ? 'utf-16le' : 'utf-16be';
}

/**
 * Excel's "CSV" is in the code page of its Windows. The Central and Western European ones agree on most
 * accents, so it is taken for Western only if it has à, å, ñ, ¿ or ¡, and none of ő, ű, š, ž, ł and ą.
 */
function codePageOf(bytes: Uint8Array): string {
  const has = (codes: number[]): boolean => codes.some((code) => bytes.includes(code));
  const isWestern = has([0xe0, 0xe5, 0xf1, 0xbf, 0xa1]) && !has([0xf5, 0xfb, 0x9a, 0x9e, 0xb3, 0xb9]);
  return isWestern ? 'windows-1252' : 'windows-1250';
}

function decoded(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16Of(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder(codePageOf(bytes)).decode(bytes);
  }
}

/** A text file however it was saved, with its accents composed. Undefined for a file that is not text. */
export function asText(bytes: Uint8Array): string | undefined {
  // PDF, RTF, and the archive that an office file is. Some could pass for UTF-16.
  if (/^(%PDF|\{\\rtf|PK\p{Cc}{2})/u.test(String.fromCharCode(...bytes.subarray(0, 5)).replace(/\s/g, ' ')))
    return undefined;
  const text = decoded(bytes);
  // Old editors end a file with Ctrl+Z.
  const isBinary = /[^\P{Cc}\s\u0085]/u.test(text.slice(0, -1));
  return isBinary ? undefined : text.replace(/\r\n?/g, '\n').normalize();
}
