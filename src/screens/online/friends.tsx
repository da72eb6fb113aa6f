import './friends.css';
import { useEffect, useState } from 'preact/hooks';
import { onlineText } from '../../../generated/text/online.ts';
import { announceRefusal } from '../../app/online/refusal.ts';
import type { Screens } from '../../app/screens.ts';
import { PAGES } from '../../games/pages.ts';
import { onlineServer } from '../../online/server-address.ts';
import { CardButton } from '../../ui/card-button.tsx';
import { useKept } from '../../ui/navigation.ts';
import { Icon } from '../../ui/picture.tsx';
import { useStorage } from '../../ui/storage.ts';
import type { ScreenProps } from '../open-screen.tsx';
import { type Sitter, TableSheet } from '../table-sheet.tsx';
import { CodeForm } from './code-form.tsx';
import { PrivacyLink } from './privacy-link.tsx';

const FRIENDS: readonly Sitter[] = [
  { face: 'witch', expression: 'gloating' },
  { face: 'pirate', expression: 'cheering' },
  { face: 'princess', expression: 'sly' },
  { face: 'explorer', expression: 'glad' },
];

/** The ways to play with other people. The online client is fetched only once one of its ways is chosen. */
export function Friends({ game, hostsAtOnce, commands, services }: ScreenProps & Screens['friends']) {
  const storage = useStorage();
  const text = onlineText().friends;
  const [isOpening, setOpening] = useState(false);

  function open(way: 'host' | 'find' | 'stage'): void {
    setOpening(true);
    import('./open-table.ts')
      .then(({ openNewTable }) => openNewTable(storage, onlineServer() ?? '', game, way, { commands, services }))
      .catch(() => announceRefusal('unreachable'))
      .finally(() => setOpening(false));
  }

  // A portal may ask for a table at once. Back then returns to these choices, and does not open another.
  const [hasHosted, setHosted] = useKept('has-hosted', () => false);
  useEffect(() => {
    if (!hostsAtOnce || hasHosted) return;
    setHosted(true);
    open('host');
  }, []);

  return (
    <TableSheet class="friends" game={game} title={PAGES[game].about().title} sitters={FRIENDS} onClose={commands.back}>
      <div class="card-buttons">
        <CardButton
          action="host-table"
          picture={<Icon name="phones" />}
          title={text.host}
          note={text.hostNote}
          isMain
          disabled={isOpening}
          onPress={() => open('host')}
        />
        <CardButton
          action="big-screen"
          picture={<Icon name="screen" />}
          title={text.stage}
          note={text.stageNote}
          disabled={isOpening}
          onPress={() => open('stage')}
        />
        <CardButton
          action="one-device"
          picture={<Icon name="pass" />}
          title={text.here}
          note={text.hereNote}
          onPress={() => commands.show('setup', { game, withFriends: true })}
        />
        <CardButton
          action="find-table"
          picture={<Icon name="search" />}
          title={text.find}
          note={text.findNote}
          disabled={isOpening}
          onPress={() => open('find')}
        />
      </div>
      <CodeForm label={text.code} onCode={commands.goOnline} />
      <PrivacyLink />
      {isOpening && <progress aria-label={onlineText().line.connecting} />}
    </TableSheet>
  );
}
