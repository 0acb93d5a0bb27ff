/** What means nothing outside LDtk's own window, or only repeats what is read elsewhere. */
export const LDTK_ONLY = new RegExp(
  `(?:^|\\.)(?:${[
    '__header__|jsonVersion|appBuildId|nextUid|identifierStyle|toc|iid|uid|dummyWorldIid|flags|tutorialDesc|customCommands',
    'default(?:Level|Entity|Pivot)\\w+|worldGrid\\w+|worldLayout|worldX|worldY|bgColor|minifyJson|externalLevels|export\\w+|simplifiedExport|imageExportMode',
    'pngFilePattern|backup\\w+|levelNamePattern|useAutoIdentifier|externalRelPath|externalFileChecksum|__neighbours|__smartColor|__worldX|__worldY|__grid|__tags',
    'bgPivotX|bgPivotY|bgPos|realEditorValues|defUid|levelId|seed|pxOffsetX|pxOffsetY|__tilesetRelPath|overrideTilesetUid|__type|__tilesetDefUid|intGrid',
    'cachedPixelData|savedSelections|tagsSourceEnumUid|iconTilesetUid|doc',
    'tilesets\\.(?:pxWid|pxHei|__cWid|__cHei|tags|identifier|tileGridSize|spacing|padding)|(?:gridTiles|autoLayerTiles)\\.(?:t|d)|fieldInstances\\.__tile',
    // A layer's settings are read from its instances.
    'defs\\.layers\\.(?!autoRuleGroups|intGridValues)\\w+|intGridValues\\.(?:color|tile|groupUid)|intGridValuesGroups',
    '(?:fieldDefs|levelFields)\\.(?:editor\\w+|isArray|type|useForSmartColor|textLang\\w+|searchable|canBeNull|autoChainRef|symmetricalRef|tilesetUid|acceptFileTypes|allow\\w+)|defaultOverride\\.id',
    'entities\\.(?:resizable\\w|keepAspectRatio|\\w+Opacity|hollow|nineSliceBorders|renderMode|showName|tilesetId|tileId|uiTileRect|tileRenderMode|limitBehavior|limitScope|pivot\\w|allowOutOfBounds|m(?:in|ax)(?:Width|Height))',
    'autoRuleGroups\\.\\w+|rules\\.\\w+|optionalRules',
 'values\\.(?:color|tileRect|tileId|__tileSrcRect)|[eE]nums\\.tags',
  ].join('|')})$`,
);
