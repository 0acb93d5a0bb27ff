import type { Art } from '#shared/drawing/art';
import type { ExportOptions } from '#shared/exporters/animation/exportAnimation';
import type { Animation } from '#shared/formats/gani/model';
import type { Command } from '../commands/command';
import type { Form } from '../prompts';
import type { AnimationEditor } from './animationEditor';

export const EXPORT_FORM: Form<{ animation: Animation; art: Art; initial: ExportOptions }, ExportOptions> = {
  id: 'gani.export',
};

export const EXPORT_COMMAND: Command<AnimationEditor> = {
  id: 'gani.export',
  title: 'Export GIF or PNG Strip…',
  icon: 'ImageDown',
  keys: ['Ctrl+E'],
  whileTyping: true,
  menu: { name: 'File', group: 'export' },
  enabled: ({ animation }) => animation.frames.length > 0,
  // Loaded when first needed, to keep the encoders out of the launch.
  run: async (editor) => (await import('./exporting')).exportAnimation(editor),
};
