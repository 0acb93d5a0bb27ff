import { mkdirSync, writeFileSync } from 'node:fs';
import { animation, frame, picture, scene, sheet, textOf } from '#test/support/content';

/** 20 folders, each with 20 tilesheets, 70 animations and 10 scenes of 1,024 tiles. */
export function writeProject(root: string) {
  for (let part = 0; part < 20; part++) {
    const write = (name, content) => writeFileSync(`${root}/part${part}/${name}`, textOf(content));
    mkdirSync(`${root}/part${part}`);
    write('a.png', picture());
    for (let n = 0; n < 20; n++) write(`t${n}.gts`, sheet(`t${n}`));
    for (let n = 0; n < 70; n++) write(`a${n}.gani`, animation(`a${n}`, `t${n % 20}`));
    const Tiles = Array.from({ length: 1024 }, (_, cell) => ({
      X: cell % 32,
      Y: cell >> 5,
      Frame: frame(`t${cell % 20}`, (cell % 3) & 1),
    }));
    for (let n = 0; n < 10; n++)
      write(`s${n}.gscn`, scene(`s${n}`, [], { Layers: [{ Columns: 32, Rows: 32, Tiles }] }));
  }
}
