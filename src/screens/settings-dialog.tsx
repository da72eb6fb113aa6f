import { useState } from 'preact/hooks';
import { commonText, screenText } from '../../generated/text/page.ts';
import { audio } from '../audio/audio.ts';
import { SPEEDS } from '../charts/pace.ts';
import { GAME_IDS } from '../core/rules.ts';
import { PAGES } from '../games/pages.ts';
import { inOneParagraph } from '../text/paragraph.ts';
import { Choice } from '../ui/choice.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { FullScreenButton } from '../ui/full-screen.tsx';
import { Lazy } from '../ui/lazy.tsx';
import { Icon, type IconName } from '../ui/picture.tsx';
import { useSettings, useStorage } from '../ui/storage.ts';
import { LanguageButton } from './language-button.tsx';

/** Shown in place, since portals allow no link out of the game. */
async function loadNotices(): Promise<string> {
  const response = await fetch('third-party-notices.txt');
  if (!response.ok) throw new Error(`The notices did not load: ${response.status}.`);
  return response.text();
}

function Volume({ label, field }: { label: string; field: 'effectsVolume' | 'musicVolume' }) {
  const storage = useStorage();
  const percent = Math.round(useSettings()[field] * 100);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={percent}
        style={{ '--filled': `${percent}%` }}
        onInput={({ currentTarget }) => {
          storage.settings.change({ [field]: currentTarget.valueAsNumber / 100 });
          if (field === 'effectsVolume') audio.play('select');
        }}
      />
    </label>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly icon: IconName;
  readonly field: 'muted' | 'calm' | 'banter' | 'odds' | 'counts' | 'shortcuts';
}

/** A card that lies face up while its setting is on. */
function Switch({ label, icon, field }: SwitchProps) {
  const storage = useStorage();
  const isOn = useSettings()[field];
  return (
    <label class={`switch-card ${isOn ? 'on' : ''}`}>
      <Icon name={icon} />
      <span>{label}</span>
      <input type="checkbox" checked={isOn} onChange={() => storage.settings.change({ [field]: !isOn })} />
    </label>
  );
}

export function SpeedChoice() {
  const storage = useStorage();
  const text = screenText().settings;
  const { speed } = useSettings();
  return (
    <Choice
      label={text.speed}
      options={SPEEDS}
      names={text.speeds}
      value={speed}
      onChoose={(speed) => storage.settings.change({ speed })}
    />
  );
}

export function SettingsDialog() {
  const [showsNotices, setShowsNotices] = useState(false);
  const screen = screenText();
  const text = screen.settings;
  return (
    <Dialog title={commonText().settings} class="settings" host="monkey">
      <LanguageButton />
      <SpeedChoice />
      <Volume label={text.effects} field="effectsVolume" />
      <Volume label={text.music} field="musicVolume" />
      <div class="switch-cards">
        <Switch label={screen.mute} icon="muted" field="muted" />
        <Switch label={text.calm} icon="pause" field="calm" />
        <Switch label={text.banter} icon="smile" field="banter" />
        <Switch label={text.odds} icon="chart" field="odds" />
        <Switch label={text.counts} icon="cards" field="counts" />
        <Switch label={text.shortcuts} icon="keyboard" field="shortcuts" />
      </div>
      <FullScreenButton />
      <p class="aside">{text.keys}</p>
      <p class="aside">{inOneParagraph([screen.unofficial, ...GAME_IDS.map((game) => PAGES[game].about().credit)])}</p>
      <details onToggle={({ currentTarget }) => setShowsNotices(currentTarget.open)}>
        <summary>{screen.licences}</summary>
        {showsNotices && <Lazy load={loadNotices}>{(notices) => <pre lang="en">{notices}</pre>}</Lazy>}
      </details>
    </Dialog>
  );
}
