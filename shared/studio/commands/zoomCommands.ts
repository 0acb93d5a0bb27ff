import type { Viewport } from '../view/viewport';
import type { Command } from './command';

function zoomCommand(command: Omit<Command, 'run'>, zoom: (viewport: Viewport) => void): Command {
  return {
    ...command,
    menu: { name: 'View', group: 'zoom' },
    enabled: ({ viewport }) => viewport !== undefined,
    run: ({ viewport }) => viewport && zoom(viewport),
  };
}

export const ZOOM_COMMANDS = [
  zoomCommand({ id: 'view.zoomIn', title: 'Zoom In', icon: 'ZoomIn', keys: ['Plus', 'Ctrl+Plus'] }, (view) =>
    view.zoomIn(),
  ),
  zoomCommand({ id: 'view.zoomOut', title: 'Zoom Out', icon: 'ZoomOut', keys: ['Minus', 'Ctrl+Minus'] }, (view) =>
    view.zoomOut(),
  ),
  zoomCommand({ id: 'view.actualSize', title: 'Zoom to 100%', keys: ['Ctrl+0'] }, (view) => view.zoomTo(1)),
  zoomCommand({ id: 'view.fit', title: 'Zoom to Fit', icon: 'Scan', keys: ['Ctrl+Shift+F'] }, (view) => view.fit()),
];
