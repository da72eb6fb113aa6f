import './seat-list.css';
import { cupText } from '../../../generated/text/cup.ts';
import { onlineText } from '../../../generated/text/online.ts';
import { setupText } from '../../../generated/text/screens.ts';
import { cupPointsOf } from '../../app/online/cup-stake.ts';
import { request } from '../../app/online/refusal.ts';
import { itemAt } from '../../core/lists.ts';
import type { TableClient } from '../../online/client.ts';
import type { TableState } from '../../protocol/table.ts';
import { Button } from '../../ui/button.tsx';
import { Head } from '../../ui/character.tsx';
import { LevelBadge, Name } from '../../ui/name.tsx';
import { Icon } from '../../ui/picture.tsx';
import { ReadinessBadge } from '../learn/offer.tsx';
import { mayArrange, tableProfiles } from './people.ts';

/** More seats than this lie side by side, so that a full table fits a phone. */
const MOST_IN_A_LIST = 3;

interface SeatListProps {
  readonly client: TableClient;
  readonly table: TableState;
  readonly onEdit: (() => void) | undefined;
}

export function SeatList({ client, table, onEdit }: SeatListProps) {
  const [{ lobby: text, away }, setup] = [onlineText(), setupText()];
  const { cup } = table;
  const profiles = tableProfiles(table);
  const isArranging = mayArrange(table);
  return (
    <ol class={`table-seats ${table.seats.length > MOST_IN_A_LIST ? 'crowded' : ''}`} aria-live="polite">
      {table.seats.map(({ id, player, isVacant, isAway, isUndecided, wins }, index) => {
        const profile = itemAt(profiles, index);
        const isMe = id === table.me;
        const points = cupPointsOf(table, id);
        const notes = [
          isMe && text.you,
          id === table.host && text.host,
          isAway ? away : isUndecided && text.undecided,
          cup?.sittingOutNext.includes(id) && cupText().sitsOut,
          cup ? points > 0 && cupText().points({ count: points }) : wins > 0 && text.wins({ count: wins }),
        ];
        if (isVacant) {
          return (
            <li key={id} class="vacant">
              {text.vacant}
            </li>
          );
        }
        const hasButtons = (isArranging && (index > 0 || !(isMe || id === table.host))) || (isMe && onEdit);
        return (
          <li
            key={id}
            class={`place-card ${isMe ? 'me' : ''} ${isAway ? 'away' : ''} ${hasButtons ? 'with-buttons' : ''}`}
          >
            <Head face={profile.face} expression={isMe ? 'glad' : 'calm'} />
            <p>
              <Name profile={profile} />
              <small>
                {player === 'human' ? (
                  <ReadinessBadge table={table} seat={itemAt(table.seats, index)} />
                ) : (
                  <LevelBadge level={player} />
                )}{' '}
                {notes.filter(Boolean).join(' · ')}
              </small>
            </p>
            {isArranging && index > 0 && (
              <Button
                class="round"
                label={setup.earlier(profile)}
                onPress={() => request(client.moveSeat(id, index - 1))}
              >
                <Icon name="up" />
              </Button>
            )}
            {isArranging && !isMe && id !== table.host && (
              <Button class="round" label={setup.remove(profile)} onPress={() => request(client.removeSeat(id))}>
                <Icon name="close" />
              </Button>
            )}
            {isMe && onEdit && (
              <Button class="round" action="edit-person" label={text.edit} onPress={onEdit}>
                <Icon name="pencil" />
              </Button>
            )}
          </li>
        );
      })}
    </ol>
  );
}
