import type { ReplayRequest } from '../app/chart.ts';
import type { Commands } from '../app/commands.ts';
import { stepBeforeScreen } from '../app/navigation.ts';
import { tableText } from '../text/en/table.ts';
import { Button } from '../ui/button.tsx';

/** In a retry that was begun from a review, the way back to it. Anywhere else it is nothing. */
export function BackToReview({ commands }: { commands: Commands }) {
  const before: Partial<ReplayRequest> | undefined = stepBeforeScreen()?.props;
  return (
    before?.review && (
      <Button class="button whole" action="back-to-review" onPress={commands.back}>
        {tableText().backToReview}
      </Button>
    )
  );
}
