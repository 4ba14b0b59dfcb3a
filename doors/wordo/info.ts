import { COLOUR, type GameInfo, type Option } from '../../src/engine/index.ts';

export const WORDO: GameInfo = {
  id: 'wordo',
  name: 'Wordo',
  theme: { dim: COLOUR.brown, bright: COLOUR.yellow },
  scoreboard: {
    minimum: 50,
    places: 20,
    listing: (setting) => ({
      mayName: setting(SETTINGS.aliases) === 'yes' ? 'everyone' : 'nobody',
      houseName: setting(SETTINGS.amigaScores) === 'yes' ? 'The Amiga!' : undefined,
    }),
  },
};

const ON_BY_DEFAULT = ['yes', 'no'] as const;

export const SETTINGS = {
  amigaScores: { key: 'amiga_scores', label: 'Amiga high scores', choices: ON_BY_DEFAULT },
  aliases: { key: 'aliases', label: 'Alias high scores', choices: ON_BY_DEFAULT },
  mode: {
    key: 'mode',
    label: 'Thinking mode',
    choices: ['THINK', 'MASTER', 'GUESS', 'TRY'],
    about: {
      THINK: 'wins in about 12 turns',
      MASTER: 'wins in about 7',
      GUESS: 'often fails',
      TRY: 'wins in about 15',
    },
  },
  hints: { key: 'hints', label: 'Allow hints', choices: ON_BY_DEFAULT },
} as const satisfies Record<string, Option>;

export const AUTO_STRIKE = {
  key: 'wordo.auto_strike',
  label: "Wordo: strike a 0-pip guess's letters",
  choices: ON_BY_DEFAULT,
} as const satisfies Option;
