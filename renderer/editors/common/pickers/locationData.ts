// Files and entries that are dragged out of the explorer.

import type { Location } from '#shared/core/location';

const TYPE = 'application/x-gondwana-locations';

export function putLocations(data: DataTransfer, locations: readonly Location[]): void {
  data.setData(TYPE, JSON.stringify(locations));
}

export function holdsLocations(data: DataTransfer): boolean {
  return data.types.includes(TYPE);
}

export function takeLocations(data: DataTransfer): Location[] {
  return holdsLocations(data) ? (JSON.parse(data.getData(TYPE)) as Location[]) : [];
}
