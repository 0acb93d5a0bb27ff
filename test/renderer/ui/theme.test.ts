import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const css = readFileSync(new URL('../../../renderer/ui/theme/theme.css', import.meta.url), 'utf8');
const lightStart = css.indexOf('@media (prefers-color-scheme: light)');

function luminance(source: string, token: string) {
  // The last definition wins, as in the cascade.
  const hex = [...source.matchAll(new RegExp(`--${token}: #(\\w{6});`, 'g'))].at(-1)?.[1] ?? '';
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const level = parseInt(hex.slice(index * 2, index * 2 + 2), 16) / 255;
    return sum + weight * (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  }, 0);
}

describe.each([
  ['dark', css.slice(0, lightStart)],
  ['light', css],
])('the %s theme meets WCAG AA', (_, source) => {
  function expectContrast(front: string, back: string, least: number) {
    const levels = [luminance(source, front) + 0.05, luminance(source, back) + 0.05];
    expect(Math.max(...levels) / Math.min(...levels), `${front} on ${back}`).toBeGreaterThanOrEqual(least);
  }

  it.each(['text', 'text-muted', 'accent', 'danger', 'warning', 'success'])('for %s on every ground', (front) => {
    for (const back of ['bg', 'bg-panel', 'bg-raised', 'bg-hover', 'bg-selected', 'bg-field', 'bg-canvas']) {
      expectContrast(front, back, 4.5);
    }
  });

  it('for filled buttons and the outline of a checkbox', () => {
    expectContrast('on-fill', 'accent-fill', 4.5);
    expectContrast('on-fill', 'danger-fill', 4.5);
    expectContrast('border-control', 'bg-panel', 3);
  });
});
