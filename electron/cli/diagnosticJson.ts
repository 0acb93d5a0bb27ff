import { formatJsonPath, type Diagnostic } from '#shared/core/diagnostics';

/** Scripts rely on this shape, so it is spelled out, and every key is always there. */
export function diagnosticJson({
  severity,
  code,
  message,
  remedy,
  fix,
  location,
  member,
  path,
  cell,
  line,
  column,
}: Diagnostic): object {
  return {
    severity,
    code,
    message,
    remedy: remedy ?? null,
    fix: fix ?? null,
    file: location?.path ?? null,
    entry: location?.entry ? { type: location.entry.type, name: location.entry.name } : null,
    member: member ?? null,
    path: path?.length ? formatJsonPath(path) : null,
    cell: cell ? { x: cell.x, y: cell.y } : null,
    line: line ?? null,
    column: column ?? null,
  };
}
