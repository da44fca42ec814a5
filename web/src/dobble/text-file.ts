/** Each has a name, dobble.make.encoding.<label>. UTF-8 is there for a file with a few broken letters. */
export const ENCODINGS = [
  'windows-1250',
  'windows-1252',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'windows-1257',
  'macintosh',
  'utf-8',
];

/** A byte order mark overrules the encoding. What cannot be decoded becomes U+FFFD. */
export function decoded(file: Blob, encoding = 'utf-8'): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/\r\n?/g, '\n').normalize());
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}

/** Not a PDF, an RTF or HTML document, or the archive that an office file is. */
export function isPlainText(text: string): boolean {
  // Old editors end a file with Ctrl+Z.
  return (
    !/^(%PDF|\{\\rtf|\s*<(!doctype|html|\?xml))/i.test(text) && !/[^\P{Cc}\s\u0085]/u.test(text.slice(0, -1))
  );
}
