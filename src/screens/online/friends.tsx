import { useEffect, useState } from 'preact/hooks';
import type { Screens } from '../../app/screens.ts';
import type { CharacterId } from '../../core/characters.ts';
import { PAGES } from '../../games/pages.ts';
import { readCode } from '../../online/codes.ts';
import { onlineServer } from '../../online/server-address.ts';
import { onlineText } from '../../text/en/online.ts';
import { Button } from '../../ui/button.tsx';
import { Head } from '../../ui/character.tsx';
import { useKept } from '../../ui/hooks.ts';
import type { ScreenProps } from '../open-screen.tsx';
import { announceRefusal, dismissRefusal } from './refusal.ts';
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
export function Friends({ game, hostsAtOnce, commands }: ScreenProps & Screens['friends']) {
  const text = onlineText().friends;
  const [isOpening, setOpening] = useState(false);
  const [typed, setTyped] = useState('');

  function open(way: 'host' | 'find'): void {
    setOpening(true);
    import('./open-table.ts')
      .then(({ openNewTable }) => openNewTable(onlineServer() ?? '', game, way, commands))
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

  function openTyped(event: Event): void {
    event.preventDefault();
    dismissRefusal();
    // People also paste the whole link.
    const code = readCode(typed.replace(/^.*table=/is, ''));
    if (code) commands.visitTable(code);
    else announceRefusal('bad-code');
  }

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
      <form class="code-form" onSubmit={openTyped}>
        <label for="table-code">{text.code}</label>
        <input
          id="table-code"
          type="text"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="button" data-action="open-code" disabled={typed.trim() === ''}>
          {text.open}
        </button>
      </form>
      {isOpening && <progress aria-label={onlineText().line.connecting} />}
    </OnlineSheet>
  );
}
