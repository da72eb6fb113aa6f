import { useEffect, useState } from 'preact/hooks';
import { onlineText } from '../../../generated/text/online.ts';
import { announceRefusal } from '../../app/online/refusal.ts';
import type { Screens } from '../../app/screens.ts';
import type { CharacterId } from '../../core/characters.ts';
import { PAGES } from '../../games/pages.ts';
import { onlineServer } from '../../online/server-address.ts';
import { Button } from '../../ui/button.tsx';
import { Head } from '../../ui/character.tsx';
import { useKept } from '../../ui/navigation.ts';
import { useStorage } from '../../ui/storage.ts';
import type { ScreenProps } from '../open-screen.tsx';
import { CodeForm } from './code-form.tsx';
import { PrivacyLink } from './privacy-link.tsx';
import { OnlineSheet } from './sheet.tsx';

interface WayProps {
  readonly action: string;
  readonly faces: readonly CharacterId[];
  readonly title: string;
  readonly note: string;
  readonly isMain?: boolean;
  readonly disabled?: boolean;
  readonly onPress: () => void;
}

function Way({ faces, title, note, isMain, ...button }: WayProps) {
  return (
    <Button class={`button way ${isMain ? 'primary' : ''}`} leads={isMain} {...button}>
      <span class="way-faces">
        {faces.map((face) => (
          <Head key={face} face={face} expression="glad" />
        ))}
      </span>
      <span>
        <b>{title}</b> <small>{note}</small>
      </span>
    </Button>
  );
}

/** The ways to play with other people. The online client is fetched only once one of its ways is chosen. */
export function Friends({ game, hostsAtOnce, commands, services }: ScreenProps & Screens['friends']) {
  const storage = useStorage();
  const text = onlineText().friends;
  const [isOpening, setOpening] = useState(false);

  function open(way: 'host' | 'find'): void {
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
    <OnlineSheet class="friends" game={game} title={PAGES[game].about().title} onClose={commands.back}>
      <Way
        action="host-table"
        faces={['witch', 'pirate']}
        title={text.host}
        note={text.hostNote}
        isMain
        disabled={isOpening}
        onPress={() => open('host')}
      />
      <Way
        action="one-device"
        faces={['wizard', 'princess']}
        title={text.here}
        note={text.hereNote}
        onPress={() => commands.show('setup', { game, withFriends: true })}
      />
      <Way
        action="find-table"
        faces={['explorer', 'elf']}
        title={text.find}
        note={text.findNote}
        disabled={isOpening}
        onPress={() => open('find')}
      />
      <CodeForm label={text.code} onCode={commands.goOnline} />
      <PrivacyLink />
      {isOpening && <progress aria-label={onlineText().line.connecting} />}
    </OnlineSheet>
  );
}
