import { entryNameProblem } from './entryNames';

const MAX_STEM = 80;

/** A file name for any identity that every system accepts, and that is not in `taken` in any case. It is added there. */
export function claimFileName(identity: string, extension: string, taken: Set<string>): string {
  const cleaned =
    Array.from(identity.replace(/[\\/:<>"|?*\p{Cc}]|^\./gu, '_'))
      .slice(0, MAX_STEM)
      .join('')
      .trim() || 'unnamed';
  const stem = entryNameProblem(cleaned + extension) ? `_${cleaned.replaceAll('.', '_')}` : cleaned;
  let name = stem + extension;
  for (let suffix = 2; taken.has(name.toUpperCase()); suffix++) name = `${stem}_${suffix}${extension}`;
  taken.add(name.toUpperCase());
  return name;
}
