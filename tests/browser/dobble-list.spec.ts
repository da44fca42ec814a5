// The reader of lists, without a browser. dobble-import.spec.ts brings files to it as a teacher does.
import { corrected, deckOf, joined, linkOf, soundRows } from '../../web/src/dobble/deck';
import { doubles } from '../../web/src/dobble/doubles';
import { ALL, NONE, readList, typedRow } from '../../web/src/dobble/list/read';
import { seeded } from './dobble/seeded';
import { expect, test } from './support/fixtures';

const facesOf = ({ word, face }) => (face ? [word, face] : [word]);
const rowOf = ([word, face = '']) => ({ word, face });
const read = (text, chosen = {}) => readList(text, chosen).rows.map(facesOf);

const WORDS = ['alma', 'körte', 'fehér szőlő', 'tűz'];
const MEANINGS = ['apple', 'pear', 'white grapes', 'fire'];
const PAIRS = WORDS.map((word, index) => [word, MEANINGS[index]]);
const lines = (write, end = '\n') =>
  WORDS.map((word, index) => write(word, index, MEANINGS[index])).join(end);
const table = (mark, end = '\n') => PAIRS.map((pair) => pair.join(mark)).join(end);
const PLAIN = WORDS.join('\n');

const counting = (forms, labels) =>
  forms.flatMap((form) => labels.map((all) => (index) => form.replace('#', all.split(' ')[index])));
const MARKERS = [
  ...['•\t', '• ', '•', '\uf0b7\t', 'o\t', '- ', '* ', '– ', '- [ ] ', '☐ '].map((bullet) => () => bullet),
  ...counting(['#. ', '#.', '#.\t', '#) ', '(#) ', '2.#. '], ['1 2 3 4', '8 9 11 12']),
  ...counting(['#) ', '#)\t', '(#) '], ['a b c d', 'i ii iii iv']),
];
const TITLES = ['', 'Unit 3\n', 'Gyümölcsök:\n', '# Autumn\n', 'Kata\n', 'English words\n', 'Magyar\n'];

const SINGLE = {
  'line endings and spaces': [
    `\ufeff${WORDS.join('\r\n')}\r\n\x1a`,
    WORDS.join('\r'),
    '\n\n alma \n\n\tkörte\u00a0\n  \nfehér   szőlő\n\u200btűz\n\n',
    PLAIN.normalize('NFD'),
  ],
  'empty cells': [
    lines((word) => `${word},,\n,,`),
    lines((word) => `;${word};`),
    lines((word) => `${word};`),
    `English,Hungarian\n${lines((word) => `,${word}`)}`,
    lines((word) => `${word}\t\t`),
    lines((word) => word + ';'.repeat(16_383), '\n;;\n'.repeat(2000)),
    lines((word) => word + ' '.repeat(90_000)),
  ],
  quotes: [
    '"alma"\n "körte" \n"fehér\nszőlő"\n"tűz"',
    "„alma”\n“körte”\n'fehér szőlő'\n«tűz»",
    lines((word) => `**${word}**`),
  ],
  'several words a line': [
    ...[',', ', ', ';', '; ', '\t', ' | '].map((mark) => WORDS.join(mark)),
    lines((word) => `"${word}"`, ', '),
    'alma, körte, fehér szőlő\ntűz',
    'alma,\nkörte\nfehér szőlő\ntűz',
  ],
  'titles and markers': [() => '', ...MARKERS].flatMap((marker) =>
    TITLES.map((title) => title + lines((word, index) => marker(index) + word)),
  ),
};

const DOUBLE = {
  separators: [
    ...['\t', ';', ',', '; ', ', ', ' - ', ' – ', ' = ', '=', ': ', ' | ', '    ', '-', ' / ', ':'].map(
      (mark) => table(mark),
    ),
    lines((word, _, meaning) => `${word} (${meaning})`),
    lines((word, index, meaning) => word + '\t'.repeat(1 + (index % 2)) + meaning),
  ],
  headings: [
    ...[
      'Magyar;Angol',
      'Indonesia;Inggris',
      'Bahasa Indonesia;Arti',
      'Français;Deutsch',
      'HU;EN',
      'Front;Back',
    ],
    ...['Gyümölcsök;\n;\nmagyar;angol', 'Autumn\nClass 5b\nword;meaning', 'Autumn', 'sep=;', 'слово;перевод'],
  ].map((heading) => `${heading}\n${table(';')}`),
  'further columns': [
    `Details;;Sorting\nHungarian;English;Box\n${lines((word, _, meaning) => `${word};${meaning};1`)}`,
    `Hungarian;English;Plural\n${table(';').replace('apple', 'apple;almák')}`,
    lines((word, index, meaning) => `${21 + index}\t${word}\t${meaning}`),
    `ID,Word,Meaning\n${lines((word, index, meaning) => `${907 - index},${word},${meaning}`)}`,
    `No.\tWord\tMeaning\n${lines((word, index, meaning) => `${index + 1}.\t${word}\t${meaning}`)}`,
    lines((word, _, meaning) => `food;${word};${meaning}`),
    lines((word, _, meaning) => `;;${word};;${meaning};`),
  ],
  markers: ['•\t', '1. '].flatMap((marker) =>
    ['\t', ' - '].map((mark) => lines((word, _, meaning) => marker + word + mark + meaning)),
  ),
  Anki: [
    `#separator:tab\n#notetype column:1\n${lines((word, _, meaning) => `Basic\t${word}\t${meaning}`)}`,
    `#html:true\n${lines((word, _, meaning) => `<b>${word}</b>[sound:a.mp3]\t<div>${meaning}&nbsp;</div>`)}`,
    `#separator:Semicolon\n#guid column:1\n#deck column:2\n#tags column:5\n${lines(
      (word, index, meaning) => `"g#${index};";Hu::Food;${word};${meaning};tag${index}`,
    )}`,
  ],
  Quizlet: [table('\t', ';'), table(',', ';'), `${table('\t', '; ')};`, table('\t', '\n\n')],
  Markdown: [
    `\`\`\`csv\n${table(',')}\n\`\`\``,
    `| Word | Meaning |\n|:---|---|\n${lines((word, _, meaning) => `| ${word} | ${meaning} |`)}`,
  ],
};

for (const [expected, kinds] of [
  [WORDS.map((word) => [word]), SINGLE],
  [PAIRS, DOUBLE],
]) {
  for (const [kind, texts] of Object.entries(kinds)) {
    test(`a list of ${expected === PAIRS ? 'pairs' : 'words'} reads as the clean one: ${kind}`, () => {
      const misread = texts.filter((text) => JSON.stringify(read(text)) !== JSON.stringify(expected));
      expect(misread.map((text) => JSON.stringify([text.slice(0, 99), read(text)]))).toEqual([]);
    });
  }
}

test('signs and numbers that belong to a word stay', () => {
  for (const words of [
    ['3,5', '4,25', '7'],
    ['1.5', '2.5', '3.5 kg'],
    ['1', '2', '3'],
    ['1.', '2.', '3.'],
    ['-3', '-4', '7 - 3', '9 - 1'],
    ['(2) × 3', '(1 + 2) × 4'],
    ['12 : 3', '10:30', '|x|', '1/2', '3/4'],
    ['1. osztály', '2. osztály', '3. osztály'],
    ['1 apple', '2 apple', '10 pears'],
    ['A. Lincoln', 'G. Washington', 'T. Jefferson'],
    ['a.m.', 'b.c.', 'e.g.'],
    ['Unit 1', 'Unit 2', 'Unit 3'],
    ['English', 'German', 'French'],
    ['kura-kura', 'kupu-kupu', 'laba-laba'],
    ['yes, please', 'no', "don't", 'T-shirt', '<b>&amp;'],
    ['"so" called', '5" nail', '"open', 'shut'],
    ['o gato', 'o cão', '#hashtag', '-ban'],
  ]) {
    expect.soft(read(words.join('\n'))).toEqual(words.map((word) => [word]));
  }
  expect(read('"yes, please"\nno\n"say ""hi"""').flat()).toEqual(['yes, please', 'no', 'say "hi"']);
  expect(read('3,5; 4,25; 7').flat()).toEqual(['3,5', '4,25', '7']);
  expect(read('苹果，香蕉、梨').flat()).toEqual(['苹果', '香蕉', '梨']);
});

test('rows are taken as they are', () => {
  const numbers = 'eleven twelve thirteen fourteen fifteen'
    .split(' ')
    .map((word, at) => [`${11 + at}`, word]);
  const colours = [
    ['Red', 'Piros'],
    ['blue', 'kék'],
    ['green', 'zöld'],
    ['black', 'fekete'],
  ];
  for (const [rows, marks] of [
    [numbers, [', ', '\t', ';', ' - ']],
    [colours, [', ', '\t']],
    [
      [...PAIRS.slice(0, 2), ['At the market'], ...PAIRS.slice(2)],
      ['\t', ' - ', ';'],
    ],
    [
      [['milk'], ...PAIRS],
      ['\t', ';'],
    ],
    [
      [
        ['7×8', '56'],
        ['6 × 7', '42'],
      ],
      ['=', ' = ', ',', '\t'],
    ],
    [
      [
        ['1/2', '0,5'],
        ['1/4', '0,25'],
      ],
      [';', '\t', ' = '],
    ],
    [
      [
        ['English', 'angol'],
        ['German', 'német'],
      ],
      [';'],
    ],
    [
      [
        ['cat', 'a small, furry pet'],
        ['fox', 'a red, wild animal'],
      ],
      [',', ' - ', ': ', '\t', ';'],
    ],
    [
      [
        ['dog', 'kutya; eb'],
        ['road', 'út; utca'],
      ],
      [',', ' - ', '\t'],
    ],
    [
      [
        ['hotel', 'hotel'],
        ['robot', 'robot'],
        ['cat', 'macska'],
      ],
      [';', ' - '],
    ],
  ]) {
    for (const mark of marks)
      expect.soft(read(rows.map((row) => row.join(mark)).join('\n')), mark).toEqual(rows);
  }
});

test('a first row that differs in any way is doubted', () => {
  for (const first of ['Gyümölcs;Fruit', 'FRUIT;x', 'back;hát', 'milk'])
    expect
      .soft(readList(`${first}\n${table(';')}`), first)
      .toMatchObject({ isDoubtful: true, hasHeading: false });
  expect(readList(table(';')).isDoubtful).toBe(false);
});

test('every choice can be made otherwise', () => {
  expect(readList('apple alma\npear körte')).toMatchObject({
    separator: 'none',
    separators: ['space', 'none'],
  });
  for (const [text, chosen, rows] of [
    ['apple alma\ngrapes fehér szőlő', { separator: 'space' }, 'apple:alma grapes:fehér szőlő'],
    ['7×8=56\n6×7=42', { separator: 'none' }, '7×8=56 6×7=42'],
    ['3,5\n4,6', { separator: 'comma' }, '3:5 4:6'],
    ['English,Hungarian\ndog,kutya', { hasHeading: false }, 'English:Hungarian dog:kutya'],
    ['Animals\ndog\ncat', { hasHeading: true }, 'dog cat'],
    ['1.\tfirst\n2.\tsecond', { dropsMarkers: false }, '1.:first 2.:second'],
    ['a;b;c\nd;e;f', { word: ALL }, 'a b c d e f'],
    ['a;b;c\nd;e;f', { word: 2, face: 0 }, 'c:a f:d'],
    ['a;b\nd;e', { face: NONE }, 'a d'],
  ]) {
    expect
      .soft(
        read(text, chosen)
          .map((faces) => faces.join(':'))
          .join(' '),
        text,
      )
      .toBe(rows);
  }
});

test('a typed line is a pair only where it plainly is one', () => {
  for (const [line, faces] of [
    ['pig - malac', ['pig', 'malac']],
    ['11 × 11 = 121', ['11 × 11', '121']],
    ['11 - 4 = 7', ['11 - 4', '7']],
    ['T-shirt - póló', ['T-shirt', 'póló']],
    ['7 - 3', ['7 - 3']],
    ['ice cream', ['ice cream']],
    ['kura-kura', ['kura-kura']],
    ['der Hund, -e - kutya', ['der Hund, -e', 'kutya']],
    ...['T-shirt', 'Hello, Tom!', 'km/h', 'der Hund, -e', 'Buda–Pest'].map((word) => [word, [word]]),
  ]) {
    expect.soft(facesOf(typedRow(line))).toEqual(faces);
  }
});

test('years, ordinals, endings and brackets stay in their cells', () => {
  for (const text of [
    '1848. március 15. - forradalom\n1526. augusztus 29. - Mohács',
    '1848. március - forradalom\n1849. október - Arad',
    '896. tavasz - honfoglalás\n955. nyár - Augsburg',
    '1. - first\n2. - second',
    'der Hund, -e - kutya\ndie Katze, -n - macska',
    '(1, 2)\n(3, 4)',
    '(1, 2, 3) - A\n[3; 4] - B',
  ]) {
    expect.soft(read(text)).toEqual(text.split('\n').map((line) => line.split(' - ')));
  }
  expect(read('(1,2),A\n(3,4),B').flat()).toEqual(['(1,2)', 'A', '(3,4)', 'B']);
});

test('more rows never take a face away', () => {
  const more = [['Cat'], ['dog', 'kutya'], ['cow', 'marha'], ['COW', 'Tehén'], ['hen']].map(rowOf);
  const all = joined([['cat', 'macska'], ['dog'], ['cow', 'tehén']].map(rowOf), more);
  expect(all.map(facesOf).join(' ')).toBe('cat,macska dog,kutya cow,tehén cow,marha hen');
});

test('a list corrects the rows with its first faces, and keeps every meaning that it still has', () => {
  const rowsIn = (text) => text.split(' ').map((row) => rowOf(row.split(',')));
  for (const [deck, list, result] of [
    ['cat,macksa dog,kutya', 'dog,kutya cat,macska', 'cat,macska dog,kutya'],
    ['hund,Dog', 'Hund,dog', 'Hund,dog'],
    ['cat,macska dog', 'cat dog,kutya', 'cat,macska dog,kutya'],
    ['bank,pard bank,bank', 'bank,bank bank,part', 'bank,part bank,bank'],
    ['bank,part', 'bank,bank bank,part', 'bank,part bank,bank'],
    ['bank,part bank,bank', 'bank,bank', 'bank,part bank,bank'],
  ]) {
    const all = joined(corrected(rowsIn(deck), rowsIn(list)), rowsIn(list));
    expect.soft(all.map(facesOf).join(' ')).toBe(result);
  }
  const photo = { picture: '0123456789ab', word: '', face: 'Anna' };
  expect(corrected([photo], [{ ...photo, face: '' }, ...rowsIn('Anna,Kiss')])).toEqual([photo]);
});

test('symbols that look or mean the same are found, by the word that they share', () => {
  const alike = (...words) => doubles(words.map((word) => rowOf([word]))).alike;
  for (const pair of [
    ["it's", 'it’s'],
    ['NO', 'ON'],
    ['pod', 'pod.'],
    ['mom', 'wow'],
    ['ice cream', 'icecream'],
    ['e-mail', 'E–mail'],
    ['cop', 'сор'],
    ['½', '1/2'],
  ]) {
    expect.soft(alike('other', ...pair)).toEqual([pair.join(' = ')]);
  }
  expect(alike('no', 'on', '6', '9', '6 × 8', '8 × 9', 'b', 'q', 'SOS', 'kor', 'kór', '1/2', '50%')).toEqual(
    [],
  );

  const shared = (...pairs) => doubles(pairs.map(rowOf)).shared_face;
  expect(shared(['6 × 4', '24'], ['3 × 8', '24'], ['7 × 8', '56'])).toEqual(['24 (6 × 4, 3 × 8)']);
  expect(shared(['1/2', '50%'], ['2/4', 'half'], ['0,25', '1/4'])).toEqual(['50% = 2/4 (1/2, half)']);
  expect(shared(['dog', 'kutya'], ['hound', 'kutya'], ['robot', 'robot'])).toEqual(['kutya (dog, hound)']);
});

test('any text gives rows that come back from their link as they were', () => {
  const pieces = [
    ...'aBő12,;\t\n\n\r "\'|=+&%(/)\ud800',
    'word',
    'sep=',
    '• ',
    '1. ',
    ' - ',
    '#html:true\n',
    '<b>',
  ];
  const choices = [{}, { word: ALL }, { separator: 'comma', word: 1 }, { hasHeading: true }];
  const below = seeded(3);
  for (let round = 0; round < 1000; round++) {
    const text = Array.from({ length: below(24) }, () => pieces[below(pieces.length)]).join('');
    const rows = soundRows(readList(text, choices[round % choices.length]).rows);
    const again = deckOf(linkOf({ rows, keys: {} })).rows;
    if (JSON.stringify(again) !== JSON.stringify(rows)) expect.soft(again, text).toEqual(rows);
  }
});
