import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#renderer/ui/controls/Button';
import { Checkbox } from '#renderer/ui/controls/Checkbox';
import { Popover } from '#renderer/ui/menus/Popover';

interface CollisionChooserProps {
  layers: readonly string[];
  chosen: readonly string[];
  onChange(chosen: readonly string[]): void;
}

/** Which of the source's layers block. */
export function CollisionChooser({ layers, chosen, onChange }: CollisionChooserProps): ReactNode {
  const trigger = (
    <Button icon={ChevronDown} aria-label="Collision from">
      <span className="truncate">{chosen.join(', ') || 'No layer'}</span>
    </Button>
  );
  return (
    <Popover label="Layers that block" trigger={trigger}>
      <div className="import-layers">
        {layers.map((name) => (
          <Checkbox
            key={name}
            label={name || 'Without a name'}
            checked={chosen.includes(name)}
            onChange={(isOn) => onChange(isOn ? [...chosen, name] : chosen.filter((other) => other !== name))}
          />
        ))}
      </div>
    </Popover>
  );
}
