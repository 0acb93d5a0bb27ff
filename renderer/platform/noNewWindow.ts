// The build puts this in the place of `rc-new-window`. The docks never open windows, and that library brings a large
// browser detector that runs at every launch.

function refuse(): never {
  throw new Error('A dock cannot open a window.');
}

export { refuse as default, refuse as mapElementToScreenRect, refuse as mapWindowToElement };
