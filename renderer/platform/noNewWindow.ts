// The build puts this in the place of `rc-new-window` and of the menu with which rc-dock offers it. The docks never open
// windows, and those libraries would be loaded at every launch, with a large browser detector.

function refuse(): never {
  throw new Error('A dock cannot open a window.');
}

export { refuse as default, refuse as MenuItem, refuse as mapElementToScreenRect, refuse as mapWindowToElement };
