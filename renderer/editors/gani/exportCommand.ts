import { ImageDown } from 'lucide-react';
import type { Command } from '#renderer/documents/commands';
import type { AnimationEditor } from './editor';

export const EXPORT_COMMAND: Command<AnimationEditor> = {
  id: 'gani.export',
  title: 'Export GIF or PNG Strip…',
  icon: ImageDown,
  keys: ['Ctrl+E'],
  whileTyping: true,
  menu: { name: 'File', group: 'export' },
  enabled: ({ animation }) => animation.frames.length > 0,
  // Loaded when first needed, to keep the encoders out of the launch.
  run: async (editor) => (await import('./exporting')).exportAnimation(editor),
};
