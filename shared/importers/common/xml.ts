import { SaxesParser } from 'saxes';
import { countLineEnds, previewText } from '../../core/decodeText';
import { ContentError } from '../../core/diagnostics';
import { LIMITS } from '../../core/limits';
import type { SourceFile } from './sourceFiles';
import { sourceText } from './sourceText';

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly XmlElement[];
  readonly text: string;
}

interface OpenElement extends XmlElement {
  readonly children: XmlElement[];
  text: string;
}

/** UTF-16 and UTF-32 need a byte order mark. Without one, a declaration that can be read here is not in them. */
const DECLARED_ENCODING = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["'](?!utf-?(?:8|16|32))([^"']+)["']/i;

/** Well-formed XML only. Nothing is fetched, and no entity is expanded but those that XML itself defines. */
export function parseXml(file: SourceFile): XmlElement {
  const text = sourceText(file, DECLARED_ENCODING.exec(previewText(file.bytes.subarray(0, 1024)))?.[1]);
  const parser = new SaxesParser();
  const open: OpenElement[] = [];
  const roots: XmlElement[] = [];
  // XML allows nothing before its declaration, but a pasted file often has a blank line there.
  const start = Math.max(0, text.search(/\S/));

  function fail(message: string): never {
    const line = parser.line + countLineEnds(text.slice(0, start));
    const remedy = 'Mend it, or save it again from the program that made it.';
    throw new ContentError({
      code: 'bad-xml',
      message,
      remedy,
      location: { path: file.path },
      line,
      column: parser.column,
    });
  }

  function addText(added: string): void {
    const element = open.at(-1);
    if (element) element.text += added;
  }

  parser.on('error', ({ message }) =>
    fail(`The XML is damaged: ${message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 200)}.`),
  );
  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY')) fail('The file declares XML entities, which are not expanded.');
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length >= LIMITS.nesting) fail(`The XML cannot be read: it is nested more than ${LIMITS.nesting} deep.`);
    const element = { name, attributes, children: [], text: '' };
    (open.at(-1)?.children ?? roots).push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.write(text.slice(start)).close();
  return roots[0] ?? fail('The XML has no element.');
}
