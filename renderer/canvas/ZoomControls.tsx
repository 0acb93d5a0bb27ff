import './ZoomView.css';
import { ChevronDown, Minus, Plus, Scan } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import type { Viewport } from '#shared/studio/view/viewport';
import { MAX_ZOOM, MIN_ZOOM, formatZoom } from '#shared/studio/view/zoomMaths';
import { Button } from '#renderer/ui/controls/Button';
import { IconButton } from '#renderer/ui/controls/IconButton';
import { Menu, type MenuItem } from '#renderer/ui/menus/Menu';

const FIXED_ZOOMS = [0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 8, 16, 32, 64];

export function ZoomControls({ viewport }: { viewport: Viewport }): ReactNode {
  const zoom = useSyncExternalStore(viewport.subscribe, () => viewport.view.zoom);
  const items = (): MenuItem[] => [
    { label: 'Fit', icon: Scan, onSelect: () => viewport.fit() },
    'separator',
    ...FIXED_ZOOMS.map((fixed) => ({
      label: formatZoom(fixed),
      checked: fixed === zoom,
      onSelect: () => viewport.zoomTo(fixed),
    })),
  ];
  return (
    <div className="zoom-controls" role="group" aria-label="Zoom">
      <IconButton
        icon={Minus}
        label="Zoom out"
        shortcut="−"
        disabled={zoom <= MIN_ZOOM}
        onClick={() => viewport.zoomOut()}
      />
      <Menu items={items}>
        <Button variant="ghost" aria-label={`Zoom level ${formatZoom(zoom)}`}>
          {formatZoom(zoom)}
          <ChevronDown />
        </Button>
      </Menu>
      <IconButton
        icon={Plus}
        label="Zoom in"
        shortcut="+"
        disabled={zoom >= MAX_ZOOM}
        onClick={() => viewport.zoomIn()}
      />
    </div>
  );
}
