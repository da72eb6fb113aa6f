/** How long a portal may take to start an ad or to say that it has none, and how long one may then run. */
const ANSWER_MS = 6000;
const LONGEST_AD_MS = 120_000;

export type AdPhase = 'requested' | 'showing' | 'over';

/**
 * Runs one ad, and resolves when the game may go on, whatever the SDK does. `request` resolves when the SDK says
 * that the break is over. An ad that starts after we stopped waiting is still reported as `showing`, and then `over`.
 */
export function runAdBreak(
  request: (onStart: () => void) => Promise<unknown>,
  onPhase: (phase: AdPhase) => void,
): Promise<void> {
  return new Promise((resolve) => {
    let deadline: ReturnType<typeof setTimeout> | undefined;
    let phase: AdPhase = 'over';
    let isAnswered = false;

    function enter(next: AdPhase): void {
      if (next === phase) return;
      phase = next;
      clearTimeout(deadline);
      onPhase(next);
      if (next === 'over') resolve();
      else deadline = setTimeout(enter, next === 'showing' ? LONGEST_AD_MS : ANSWER_MS, 'over');
    }
    function finish(): void {
      isAnswered = true;
      enter('over');
    }

    enter('requested');
    new Promise((answer) => answer(request(() => isAnswered || enter('showing')))).then(finish, finish);
  });
}
