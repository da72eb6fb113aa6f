import './menu.css';
import { commonText, screenText } from '../../generated/text/page.ts';
import { onlyGameIn } from '../app/address.ts';
import type { Commands } from '../app/commands.ts';
import { GAME_IDS } from '../core/rules.ts';
import { LOGO_SIZE, logoUrl } from '../games/logos.ts';
import { PAGES } from '../games/pages.ts';
import { onlineServer } from '../online/server-address.ts';
import { savesToContinue } from '../storage/saves.ts';
import { tableToRejoin } from '../storage/seat-keys.ts';
import { Button } from '../ui/button.tsx';
import { useWatch } from '../ui/hooks.ts';
import { usePanels } from '../ui/panels.ts';
import { Icon } from '../ui/picture.tsx';
import { useSettings, useStorage } from '../ui/storage.ts';
import { LanguageButton } from './language-button.tsx';
import { MenuGame } from './menu-game.tsx';

export function Menu({ commands }: { commands: Commands }) {
  const storage = useStorage();
  const { openPanel } = usePanels();
  const text = screenText();
  const only = onlyGameIn(new URL(location.href));
  const games = only ? [only] : GAME_IDS;
  const { muted } = useSettings();
  useWatch(storage.changes);
  const unfinished = savesToContinue(storage);
  const code = onlineServer() && tableToRejoin(storage);
  return (
    <div class={`screen menu ${only ? 'one-game' : ''}`}>
      <header>
        <h1>
          <img src={logoUrl(only)} alt={only ? PAGES[only].about().title : 'Abra & Zoo'} {...LOGO_SIZE} />
        </h1>
        <button
          type="button"
          class="round"
          aria-label={text.mute}
          aria-pressed={muted}
          onClick={() => storage.settings.change({ muted: !muted })}
        >
          <Icon name={muted ? 'muted' : 'sound'} />
        </button>
        <LanguageButton isRound />
        <Button class="round" label={commonText().settings} action="settings" onPress={() => openPanel('settings')}>
          <Icon name="settings" />
        </Button>
      </header>
      <div class="worlds">
        {games.map((game, index) => (
          <MenuGame
            key={game}
            game={game}
            unfinished={unfinished.find(({ record }) => record.game === game)}
            leads={index === 0}
            commands={commands}
          />
        ))}
      </div>
      {code && (
        <p class="menu-offer">
          {text.hasSeat({ code })}
          <Button class="button primary" action="rejoin" onPress={() => commands.goOnline(code)}>
            {text.rejoin}
          </Button>
        </p>
      )}
    </div>
  );
}
