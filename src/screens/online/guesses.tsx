import './guesses.css';
import { useEffect, useState } from 'preact/hooks';
import { handText } from '../../../generated/text/hand.ts';
import type { TableStatus } from '../../charts/status.ts';
import { GAMES } from '../../games/registry.ts';
import type { TableClient } from '../../online/client.ts';
import type { TableState } from '../../protocol/table.ts';
import type { TableLayout } from '../../scene/layout.ts';
import { boxStyle, Control } from '../../ui/control.tsx';
import { Fitted } from '../../ui/fitted.tsx';
import { useMarkAncestor } from '../../ui/mark-ancestor.ts';
import { Icon } from '../../ui/picture.tsx';
import { useLateTapGuard } from '../hand/late-tap.ts';
import { waitingIndex } from './people.ts';

const VERDICT_MS = 6000;
const CHOICES = [
  { isTrue: true, name: 'true', shortcut: 'Y' },
  { isTrue: false, name: 'bluff', shortcut: 'B' },
] as const;

interface GuessProps {
  readonly client: TableClient;
  readonly table: TableState;
  readonly status: TableStatus;
  readonly place: NonNullable<TableLayout['guessing']>;
  /** The claim has been answered already, though this device may not show how. */
  readonly isClosed?: boolean;
}

function GuessButtons({ client, table, status, place, isClosed }: GuessProps) {
  const text = handText().guess;
  const [pressed, setPressed] = useState<boolean | null>(null);
  const own = pressed ?? table.guesses?.own ?? null;
  const count = table.guesses?.right[waitingIndex(table) ?? status.shown.desk] ?? 0;
  // Someone who has guessed may still try to change their mind.
  useLateTapGuard(place.buttons);

  async function guess(isTrue: boolean): Promise<void> {
    setPressed(isTrue);
    if (await client.guess(table.matchNumber, status.moveCount, isTrue)) setPressed(null);
  }

  const marker = useMarkAncestor<HTMLDivElement>('.table', 'data-guessing');
  return (
    <div class="guesses takes-taps" ref={marker}>
      <p style={boxStyle(place.question)}>
        <b role="status">
          {own !== null && <Icon name="lock" />}
          {own === null ? text.question : text.made({ isTrue: own })}
        </b>
        <small>{own === null && count > 0 ? text.count({ count }) : text.secret}</small>
      </p>
      <div style={boxStyle(place.buttons)}>
        {CHOICES.map(({ isTrue, name, shortcut }) => (
          <Control
            key={name}
            class="button"
            label={text[name]}
            action={`guess-${name}`}
            shortcut={shortcut}
            pressed={own === isTrue}
            onPress={own === null && !isClosed && (() => guess(isTrue))}
          >
            <Fitted>{text[name]}</Fitted>
          </Control>
        ))}
      </div>
    </div>
  );
}

/** True and Bluff, for someone who neither made the standing claim nor is to answer it. */
export function GuessOffer(props: GuessProps) {
  const { activity, shown, moveCount } = props.status;
  const seat = waitingIndex(props.table) ?? shown.view.seat;
  const claimant = GAMES[shown.view.game].claims?.claimant(shown.view) ?? null;
  const mayGuess = activity === 'thinking' && seat !== null && claimant !== null && claimant !== seat;
  return mayGuess ? <GuessButtons key={moveCount} {...props} /> : null;
}

/** Whether this seat read the last call right, for a few seconds from when that call has been shown. */
export function useOwnVerdict(table: TableState | null, { activity, shown, moveCount }: TableStatus) {
  const guesses = table?.guesses;
  const verdict = guesses?.verdict;
  const own = verdict?.guesses.find(({ seat }) => seat === (waitingIndex(table) ?? shown.view.seat));
  const [openedAt] = useState(moveCount);
  const [told, setTold] = useState({ moveCount: 0, isUp: false });
  const calledAt = own && verdict && verdict.moveCount >= openedAt ? verdict.moveCount : 0;
  const isShown = moveCount >= calledAt && ['waiting', 'thinking', 'input'].includes(activity);
  useEffect(() => {
    if (isShown && calledAt > told.moveCount) setTold({ moveCount: calledAt, isUp: true });
  }, [isShown, calledAt]);
  useEffect(() => {
    const timer = told.isUp ? setTimeout(setTold, VERDICT_MS, { ...told, isUp: false }) : undefined;
    return () => clearTimeout(timer);
  }, [told]);
  if (!own || !told.isUp || told.moveCount !== calledAt) return null;
  const isRight = own.isTrue === verdict?.isTrue;
  return { isRight, line: handText().guess[isRight ? 'right' : 'wrong']({ count: guesses?.right[own.seat] ?? 0 }) };
}
