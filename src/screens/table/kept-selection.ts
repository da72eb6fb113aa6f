import { useLayoutEffect } from 'preact/hooks';
import type { TableStatus } from '../../charts/status.ts';
import { changeSelection, selection } from '../../scene/selection.ts';
import { useWatch } from '../../ui/hooks.ts';
import { useKept } from '../../ui/navigation.ts';

/** What the player has picked in this turn, such as a card or a raised potion. A reload finds it still picked. */
export function useKeptSelection({ activity, moveCount }: TableStatus): string | null {
  const { selected } = useWatch(selection);
  const [kept, keep] = useKept('selection', () => ({ moveCount, selected }));
  const keptForTurn = kept.moveCount === moveCount ? kept.selected : null;
  const isChoosing = activity === 'input';
  useLayoutEffect(() => {
    if (isChoosing && keptForTurn) changeSelection({ selected: keptForTurn });
  }, [isChoosing]);
  useLayoutEffect(() => {
    const picked = selection.get().selected;
    if (isChoosing && picked !== keptForTurn) keep({ moveCount, selected: picked });
  }, [selected]);
  return selected;
}
