import { createContext, useContext, useState, type ReactNode } from 'react';
import type { Studio } from '#shared/studio/studio';
import type { Views } from './views';

const StudioContext = createContext<{ studio: Studio; views: Views } | undefined>(undefined);

export function StudioProvider({
  children,
  ...value
}: {
  studio: Studio;
  views: Views;
  children: ReactNode;
}): ReactNode {
  const [provided] = useState(value);
  return <StudioContext value={provided}>{children}</StudioContext>;
}

function useProvided(): { studio: Studio; views: Views } {
  const provided = useContext(StudioContext);
  if (!provided) throw new Error('This component is outside the StudioProvider.');
  return provided;
}

export function useStudio(): Studio {
  return useProvided().studio;
}

export function useViews(): Views {
  return useProvided().views;
}
