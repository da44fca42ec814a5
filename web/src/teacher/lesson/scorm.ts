// Builds a SCORM 1.2 package: a manifest, the wrapper web/src/scorm/, and the site in kavics/.
import { strToU8, zipSync } from 'fflate';
import { manifest } from '../../manifest';
import { load } from '../../resources';

/** Text for XML and HTML alike. XML has no way to write most control characters, or the two non-characters. */
const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\ufffe\uffff]/gu, ' ').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const launchPage = (title: string, link: string): string => `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<link rel="stylesheet" href="scorm.css">
</head>
<body>
<div id="notice"><p role="alert" data-id="scorm/notice"></p><button data-id="scorm/go-on" hidden></button></div>
<iframe title="${escaped(title)}" data-link="${escaped(link)}" allowfullscreen></iframe>
<script src="scorm.js"></script>
</body>
</html>
`;

const imsManifest = (title: string, files: string[]): string => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="kavics-lesson" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="kavics">
    <organization identifier="kavics">
      <title>${escaped(title)}</title>
      <item identifier="lesson" identifierref="site">
        <title>${escaped(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="site" type="webcontent" adlcp:scormtype="sco" href="index.html">
${files.map((file) => `      <file href="${file}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;

const EXTENSIONS: Record<string, string> = { engine: 'wasm', font: 'ttf', part: 'js', pictures: 'json' };

/** It is made from the page's own resources, so it works offline and in the single file. */
export async function scormPackage(title: string, link: string): Promise<Blob> {
  const fileOf = (name: string): string =>
    `${name.replaceAll('/', '-')}.${EXTENSIONS[name.split('/')[0] ?? ''] ?? 'txt'}`;
  const names = Object.keys(manifest.files).filter((name) => !name.startsWith('package/'));
  const site = await Promise.all(names.map(async (name) => [`kavics/${fileOf(name)}`, await load(name)]));
  const files = Object.fromEntries(names.map((name) => [name, fileOf(name)]));
  const json = JSON.stringify({ ...manifest, files, inline: false, articles: undefined }).replaceAll(
    '<',
    '\\u003c',
  );
  const page = new TextDecoder().decode(await load('package/page')).replace('"the manifest"', () => json);
  const contents = {
    'index.html': strToU8(launchPage(title, link)),
    'scorm.js': await load('package/wrapper'),
    'scorm.css': await load('package/style'),
    'licences.txt': await load('package/licences'),
    'kavics/index.html': strToU8(page),
    ...Object.fromEntries(site),
  };
  const zip = zipSync({ 'imsmanifest.xml': strToU8(imsManifest(title, Object.keys(contents))), ...contents });
  return new Blob([zip as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
}
