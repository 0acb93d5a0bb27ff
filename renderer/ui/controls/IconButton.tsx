import './Button.css';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { classes } from '../classes';
import { Tooltip } from '../menus/Tooltip';

interface IconButtonProps extends ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
  shortcut?: string;
  pressed?: boolean;
}

export function IconButton({ icon: Icon, label, shortcut, pressed, className, ...rest }: IconButtonProps): ReactNode {
  return (
    <Tooltip text={label} shortcut={shortcut}>
      <button
        type="button"
        className={classes('icon-button', className)}
        aria-label={label}
        aria-pressed={pressed}
        // A click leaves the focus where the work is, as in a native toolbar.
        onMouseDown={(event) => event.preventDefault()}
        {...rest}
      >
        <Icon />
      </button>
    </Tooltip>
  );
}
