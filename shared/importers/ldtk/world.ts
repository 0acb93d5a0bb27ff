import type { Point } from '../../core/geometry';
import type { ProjectImport } from './layers';
import { keyOfLevel } from './project';

/** Where the levels lie. A linear world stores no places, so its levels are put in a row or a column. */
export function addWorlds({ plan, project, scenes }: ProjectImport): void {
  if (project.levels.length < 2) return;
  for (const owner of new Set(project.levels.map((level) => level.owner))) {
    const layout = owner.text('worldLayout', '');
    const next = { x: 0, y: 0 };
    const places = new Map<string, Point>();
    for (const level of project.levels.filter((one) => one.owner === owner)) {
      const { fields } = level;
      const stated = { x: fields.whole('worldX', 0), y: fields.whole('worldY', 0) };
      const isLinear = layout.startsWith('Linear') || !fields.has('worldX');
      places.set(scenes.get(keyOfLevel(level))?.id ?? '', isLinear ? { ...next } : stated);
      if (layout === 'LinearVertical') next.y += fields.whole('pxHei', 0);
      else next.x += fields.whole('pxWid', 0);
    }
    plan.addWorld(places);
  }
}
