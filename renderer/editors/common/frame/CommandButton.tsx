import { Circle } from 'lucide-react';
import type { ReactNode } from 'react';
import { isEnabled, runCommand, type Command, type CommandContext } from '#shared/studio/commands/command';
import { useCommandValue } from '#renderer/studio/hooks';
import { shortcutLabel } from '#renderer/studio/shortcuts';
import { Button, type ButtonVariant } from '#renderer/ui/controls/Button';
import { IconButton } from '#renderer/ui/controls/IconButton';
import type { MenuItem } from '#renderer/ui/menus/Menu';
import { Tooltip } from '#renderer/ui/menus/Tooltip';
import { ICONS } from '#renderer/ui/theme/icons';

interface CommandButtonProps<Context> {
  command: Command<Context>;
  context: Context;
  /** Shows a caption beside the icon: the command's title, or this text. */
  caption?: boolean | string;
  variant?: ButtonVariant;
}

/** A toolbar button that follows its command: name, key, whether it is enabled and whether it is on. */
export function CommandButton<Context extends Pick<CommandContext, 'studio'>>({
  command,
  context,
  caption,
  variant,
}: CommandButtonProps<Context>): ReactNode {
  const disabled = useCommandValue(() => !isEnabled(command, context));
  const pressed = useCommandValue(() => command.checked?.(context));
  const shortcut = useCommandValue(() => shortcutLabel(context.studio, command));
  const onClick = (): void => runCommand(command, context);
  const { title } = command;
  const icon = command.icon && ICONS[command.icon];
  if (!caption) {
    const label = title.replace(/…$/, '');
    return <IconButton icon={icon ?? Circle} {...{ label, shortcut, pressed, disabled, onClick }} />;
  }
  return (
    <Tooltip text={title} shortcut={shortcut}>
      <Button aria-pressed={pressed} {...{ icon, variant, disabled, onClick }}>
        {caption === true ? title : caption}
      </Button>
    </Tooltip>
  );
}

/** For a context menu. Make it as the menu opens. */
export function commandItem<Context extends Pick<CommandContext, 'studio'>>(
  command: Command<Context>,
  context: Context,
): MenuItem {
  return {
    label: command.label?.(context) ?? command.title,
    icon: command.icon,
    shortcut: shortcutLabel(context.studio, command),
    checked: command.checked?.(context),
    disabled: !isEnabled(command, context),
    onSelect: () => runCommand(command, context),
  };
}
