import { useId, useState } from 'preact/hooks';

interface ChoiceProps<Option extends string> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly names: Readonly<Record<Option, string>>;
  readonly value: Option;
  readonly onChoose: (option: Option) => void;
}

/** Radio buttons, side by side. */
export function Choice<Option extends string>({ label, options, names, value, onChoose }: ChoiceProps<Option>) {
  const id = useId();
  const [presses, setPresses] = useState(0);
  function choose(option: Option): void {
    onChoose(option);
    // The browser has checked this button. Rendering again puts the mark back on `value` if the choice is refused.
    setPresses(presses + 1);
  }
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class="segments">
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={id} value={option} checked={option === value} onChange={() => choose(option)} />
            <span>{names[option]}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
