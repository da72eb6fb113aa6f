import './picker.css';
import { houseText } from '../../../generated/text/house-rules.ts';
import { range } from '../../core/lists.ts';
import { houseRules, type Options, type OptionValue } from '../../core/options.ts';
import type { GameId } from '../../core/rules.ts';
import { houseRulesOf, optionsInWords } from '../../games/house-rules.ts';
import { GAMES } from '../../games/registry.ts';
import { Choice } from '../../ui/choice.tsx';

type Option = ReturnType<typeof optionsInWords>[number];

function OptionControl({ option, onSet }: { option: Option; onSet: (value: OptionValue) => void }) {
  const { id, spec, value, name, label = name, choices, sentence } = option;
  const words = (
    <span>
      {label} <small class="aside">{sentence}</small>
    </span>
  );
  if (typeof spec.standard === 'boolean') {
    return (
      <label class="field">
        {words}
        <input type="checkbox" name={id} checked={value !== spec.standard} onChange={() => onSet(!value)} />
      </label>
    );
  }
  const values = 'values' in spec ? spec.values : range(spec.max + 1).slice(spec.min);
  return (
    <label class="field">
      {words}
      <select
        name={id}
        value={String(value)}
        onChange={({ currentTarget }) => onSet(values[currentTarget.selectedIndex] ?? spec.standard)}
      >
        {values.map(String).map((each) => (
          <option key={each} value={each}>
            {choices?.[each] ?? each}
          </option>
        ))}
      </select>
    </label>
  );
}

interface PickerProps {
  readonly game: GameId;
  /** Only what differs from the standard, here and in `onChange`. */
  readonly options: Options;
  readonly onChange: (options: Options) => void;
}

/** A game's named sets, and under them each rule by itself. */
export function HouseRulesPicker({ game, options, onChange }: PickerProps) {
  const text = houseText();
  const tidy = (given: Options) => houseRules(GAMES[game].engine.options, given);
  const sets = [{ id: 'standard', name: text.standard, options: {} }, ...houseRulesOf(game).sets()];
  const chosen = sets.find((set) => JSON.stringify(tidy(set.options)) === JSON.stringify(tidy(options)));
  return (
    <div class="house-picker">
      <Choice<string>
        label={text.sets}
        options={sets.map(({ id }) => id)}
        names={Object.fromEntries(sets.map(({ id, name }) => [id, name]))}
        value={chosen?.id ?? ''}
        onChoose={(id) => onChange(tidy(sets.find((set) => set.id === id)?.options ?? {}))}
      />
      {optionsInWords(game, options).map((option) => (
        <OptionControl
          key={option.id}
          option={option}
          onSet={(value) => onChange(tidy({ ...options, [option.id]: value }))}
        />
      ))}
      <p class="aside">{text.ours}</p>
    </div>
  );
}
