import './Button.css';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { classes } from '../classes';

export type ButtonVariant = 'primary' | 'danger' | 'ghost';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: ButtonVariant;
  icon?: LucideIcon;
}

export function Button({ variant, icon: Icon, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={classes('button', variant && `button-${variant}`, className)} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}
