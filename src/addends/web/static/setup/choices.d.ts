// Written by `python -m tools.browser_types`. Do not edit. No browser loads this.

export interface GameChoices {
  name: string;
  title: string;
  picture: string;
  players: [number, number];
  titles: Record<string, string>;
  presets: Record<string, Record<number, PresetChoice>>;
  fitted: Record<number, Record<number, number[][]>>;
  modes: ModeChoice[];
  options: OptionChoice[];
}

export interface ModeChoice {
  label: string;
  text: string;
  icon: string;
  options: Record<string, number | boolean>;
}

export interface OptionChoice {
  name: string;
  label: string;
  help: string;
  zero: string;
  range: [number, number] | null;
  values: number[];
}

export interface PresetChoice {
  options: Record<string, number | boolean>;
  minutes: number | null;
}
