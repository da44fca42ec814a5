/** Links rely on this order. The names are in dobble_pictures.txt of each language. */
export const PICTURES = [
  ...'🍎🐞🧀🌵🔔🚀🐌🍄☂🐳👑🐸🔑💜⭐🐠🐷🏠🌳🚗🌞🍇🦉🐙💧🔥🍀🏀🎁🔒📘🎩👕🦊🐧🐘🐢🦋🍉🍕🍩🥕🌍💎🎲',
  ...'⏰📷🥁🧩🤖🐵🚌⚓🌙🐱💡🧲🍌🍓🍍🍒🍐🍋🌽🥦🍆🥑🍔🍟🥨🍞🍦🎂🍭🍫🎃🐶🐰🦁🐻🐴🐮🐭🦒🐫🦔🐿🦇🦆🦜',
  ...'🦩🐝🕷🦀🐍🦕🌷🌻🍁🌴🌈❄⚡🌋🏰🚂🚜🚲✈🚁⛵🎈🪁🎸🎺🎧🏆🎨✏✂🔨🧹🕯⌛☎👓👢🧦🧤👗🎒🪑👄',
];
/** The built-in pictures come in packs: those of the home tile, the rest of the usual deck, and the others. */
export const PACK_ENDS = [13, 57, 133];
/** The side of the square that a picture's paths lie in, in whole numbers. On a card, one is under 0.1 mm. */
export const PICTURE_BOX = 720;

export interface Fill {
  colour: string;
  path: string;
  opacity?: number;
  evenOdd?: boolean;
}
