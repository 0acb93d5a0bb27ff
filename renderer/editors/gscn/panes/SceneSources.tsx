import { FolderOpen, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { userOf } from '#shared/content/gather';
import { nameOf } from '#shared/core/location';
import { sameCaseless } from '#shared/core/text';
import { sourceLocation } from '#shared/formats/common';
import { FORMATS } from '#shared/formats/document';
import type { Scene } from '#shared/formats/gscn/model';
import { locateDefinition } from '#shared/studio/project/locate';
import type { SceneEditor } from '#shared/studio/scene/sceneEditor';
import { IconButton } from '#renderer/ui/controls/IconButton';
import type { Property, PropertySection } from '#renderer/ui/properties/properties';
import { MemberProperties } from '../../common/problems/MemberProperties';

const LISTS = [
  { kind: 'gts', list: 'tilesheetSources', json: 'TilesheetSources', title: 'Tilesheet sources' },
  { kind: 'gani', list: 'animationSources', json: 'AnimationSources', title: 'Animation sources' },
] as const;

function rowsOf(
  { document }: SceneEditor,
  scene: Scene,
  { kind, list, json }: (typeof LISTS)[number],
): Property<Scene>[] {
  return scene[list].map((source, index) => {
    const { selector } = source;
    const location = sourceLocation(source, FORMATS[kind].assetType);
    const isRepeat = scene[list].findIndex((other) => other.selector === selector) < index;
    const remove = (now: Scene): Scene => ({ ...now, [list]: now[list].toSpliced(index, 1) });
    return {
      kind: 'custom',
      label: isRepeat || selector === '' ? `${selector} (${index + 1})` : selector,
      property: `${json}.${index}`,
      render(_, onChange) {
        const { uses } = userOf('gscn', scene, document.location);
        const isNeeded = !isRepeat && uses.some((use) => use.kind === kind && sameCaseless(use.name, selector));
        return (
          <span className="scene-source">
            <span className="truncate" title={location?.path}>
              {location ? nameOf(location) : 'No file'}
            </span>
            <IconButton
              icon={FolderOpen}
              label={`Choose the file of ${selector}`}
              onClick={() => document.studio.tasks.run(() => locateDefinition(document, kind, selector))}
            />
            {!isNeeded && (
              <IconButton
                icon={X}
                label={`Remove the unused source ${selector}`}
                onClick={() => onChange('Remove Source', remove)}
              />
            )}
          </span>
        );
      },
    };
  });
}

/** Where the scene's tilesheets and animations come from. Painting adds to these lists by itself. */
export function SceneSources({ editor, scene }: { editor: SceneEditor; scene: Scene }): ReactNode {
  const sections = LISTS.filter(({ list }) => scene[list].length > 0).map((each): PropertySection<Scene> => ({
    title: each.title,
    collapsed: true,
    fields: rowsOf(editor, scene, each),
  }));
  return (
    <MemberProperties
      document={editor.document}
      items={[scene]}
      sections={sections}
      onChange={(label, update) => editor.editScene(label, update(editor.scene))}
    />
  );
}
