import { doubles } from '../../web/src/dobble/list/doubles';
import { readList, writeList } from '../../web/src/dobble/list/read';
import { seeded } from './dobble/seeded';
import { expect, test } from './support/fixtures';

const namesIn = (text, reading = {}) => readList(text, reading).entries.map(([name]) => name);
const remark = (text, kind, reading = {}) => readList(text, reading).remarks.get(kind);

const WORDS = ['alma', 'körte', 'fehér szőlő', 'tűz'];
const MEANINGS = ['apple', 'pear', 'white grapes', 'fire'];
const PAIRS = WORDS.map((word, index) => [word, MEANINGS[index]]);
const lines = (write, end = '\n') =>
  WORDS.map((word, index) => write(word, index, MEANINGS[index])).join(end);
const table = (mark, end = '\n') => PAIRS.map((pair) => pair.join(mark)).join(end);
const PLAIN = WORDS.join('\n');

const MARKERS = [
  ...['•\t', '• ', '•', '\uf0b7\t', 'o\t', '- ', '-', '* ', '– ', '- [ ] ', '☐ ', '→ ', '•\n'].map(
    (bullet) => () => bullet,
  ),
  ...[
    '#. ',
    '#.',
    '# . ',
    '#.\n',
    '#.\t',
    '#) ',
    '(#) ',
    '#\t',
    '#;',
    '#,',
    '# ',
    '# - ',
    '#: ',
    '2.#. ',
  ].flatMap((form) =>
    [
      [1, 2, 3, 4],
      [11, 12, 13, 14],
      [8, 9, 11, 12],
      [3, 1, 4, 2],
    ].map((numbers) => (index) => form.replace('#', numbers[index])),
  ),
  ...['#) ', '#)\t', '#. ', '(#) '].flatMap((form) =>
    ['a b c d', 'A B C D', 'i ii iii iv'].map(
      (labels) => (index) => form.replace('#', labels.split(' ')[index]),
    ),
  ),
];
const TITLES = ['', 'Unit 3\n', '3. lecke\n', 'Gyümölcsök:\n', 'Autumn\n\n', '# Autumn\n', 'Kata\n'];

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
    'alma,körte,fehér szőlő,\ntűz',
    'alma,\nkörte\nfehér szőlő\ntűz',
    `Gyümölcsök: ${WORDS.join(', ')}`,
    lines((word, index) => `${index + 1}. ${word}`, ' '),
    lines((word, index) => `${index + 1}) ${word}`, ', '),
    lines((word) => `• ${word}`, ' '),
  ],
  titles: [
    ...[...TITLES, 'English words\n', 'Magyar\n', 'Autumn:\n=======\n'].map((title) => title + PLAIN),
    'Unit 1\nalma\nkörte\n\nUnit 2\nfehér szőlő\ntűz',
    'Fruit\n1. alma\n2. körte\nOthers\n1. fehér szőlő\n2. tűz',
  ],
  markers: MARKERS.flatMap((marker) =>
    TITLES.map((title) => title + lines((word, index) => marker(index) + word)),
  ),
};

const DOUBLE = {
  separators: ['\t', ';', ',', '; ', ', ', ' - ', ' – ', ' = ', '=', ': ', ' | ', '    '].map((mark) =>
    table(mark),
  ),
  headings: [
    ...[
      'Magyar;Angol',
      'Indonesia;Inggris',
      'Bahasa Indonesia;Arti',
      'Français;Deutsch',
      'HU;EN',
      'Front;Back',
    ],
    ...[
      'Gyümölcs;Fruit',
      'Kata;x',
      'Gyümölcsök;\n;\nmagyar;angol',
      'Autumn\nClass 5b\nword;meaning',
      'sep=;',
      'Autumn;Class 5b\nmagyar;angol',
    ],
  ].map((heading) => `${heading}\n${table(';')}`),
  'further columns': [
    `Hungarian;English;Plural\n${table(';').replace('apple', 'apple;almák')}`,
    lines((word, index, meaning) => `${21 + index}\t${word}\t${meaning}`),
    `ID,Word,Meaning\n${lines((word, index, meaning) => `${907 * index},${word},${meaning}`)}`,
    lines((word, _, meaning) => `food;${word};${meaning}`),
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
  Quizlet: [
    ...[table('\t', ';'), table(',', ';'), table(' - ', ';'), table('\t', ','), `${table('\t', '; ')};`],
    table('\t').replace('white grapes', 'white\ngrapes'),
    table('\t', '\n\n'),
  ],
  Markdown: [
    `\`\`\`csv\n${table(',')}\n\`\`\``,
    `| Word | Meaning |\n|:---|---|\n${lines((word, _, meaning) => `| ${word} | ${meaning} |`)}`,
  ],
};

for (const [kind, texts] of Object.entries(SINGLE)) {
  test(`a list reads as the clean one: ${kind}`, () => {
    const misread = texts.filter((text) => String(readList(text).entries) !== String(WORDS));
    expect(misread.map((text) => JSON.stringify([text, namesIn(text)]))).toEqual([]);
  });
}

for (const [kind, texts] of Object.entries(DOUBLE)) {
  test(`a table gives its words and offers its pairs: ${kind}`, () => {
    for (const text of texts) {
      expect.soft(namesIn(text), text).toEqual(WORDS);
      expect.soft(remark(text, 'offer'), text).toEqual(['alma → apple']);
      expect.soft(readList(text, { pairs: 'yes' }).entries, text).toEqual(PAIRS);
    }
  });
}

test('very short lists are read like long ones', () => {
  for (const [text, names] of [
    ['•\tred\n•\tgreen', 'red green'],
    ['11. red\n12. green', 'red green'],
    ['1. red\n3. green', 'red green'],
    ['Unit 3\n1. red\n2. green', 'red green'],
    ['Unit 3\nred\ngreen', 'red green'],
    ['a) red', 'red'],
    ['1.red', 'red'],
    ['21\tred\tpiros', 'red'],
    ['English;German;Plural\ndog;Hund;Hunde\nmilk;Milch', 'dog milk'],
    ['dog;Hund;Hunde\nmilk;Milch', 'dog milk'],
    ['Indonesia;Inggris\nkucing;cat', 'kucing'],
    ['Kata\nkucing', 'kucing'],
    ['#separator:tab\n#notetype column:1\nBasic\totter', 'otter'],
    ['#html:true\n<b>otter</b>\tvidra', 'otter'],
    ['otter\tvidra;heron\tgém', 'otter heron'],
    ['otter\tvidra; állat;heron\tgém', 'otter heron'],
    ['otter\tswims\nand dives\nheron\twades\nand flies', 'otter heron'],
    ['a, b, c, d\ne, f, g, h\ni, j, k, l', 'a b c d e f g h i j k l'],
    ['a,b,c,d\ne,f,g,h\ni,j,k,l', 'a b c d e f g h i j k l'],
    ['red green blue pink grey black white', 'red green blue pink grey black white'],
  ]) {
    expect.soft(namesIn(text), text).toEqual(names.split(' '));
  }
});

test('signs and numbers that belong to a word stay', () => {
  for (const words of [
    ['3,5', '4,25', '7'],
    ['1.5', '2.5', '3.5 kg'],
    ['1', '2', '3'],
    ['1.', '2.', '3.'],
    ['-3', '-4', '7 - 3', '9 - 1'],
    ['7×8=56', '6 × 7 = 42'],
    ['(2) × 3', '(1 + 2) × 4'],
    ['12 : 3', '10:30', '|x|'],
    ['1. osztály', '2. osztály', '3. osztály'],
    ['1 apple', '2 apple', '10 pears'],
    ['A. Lincoln', 'G. Washington', 'T. Jefferson'],
    ['a.m.', 'b.c.', 'e.g.'],
    ['Unit 1', 'Unit 2', 'Unit 3'],
    ['English', 'German', 'French'],
    ['yes, please', 'no', "don't", 'kura-kura', '<b>&amp;'],
    ['"so" called', '5" nail', '"open', 'shut'],
    ['o gato', 'o cão', '#hashtag'],
  ]) {
    expect.soft(namesIn(words.join('\n'))).toEqual(words);
  }
  expect(namesIn('3,5; 4,25; 7')).toEqual(['3,5', '4,25', '7']);
  expect(namesIn('3,5, 4,25, 7')).toEqual(['3,5', '4,25', '7']);
  expect(namesIn('3,5,8')).toEqual(['3', '5', '8']);
  expect(namesIn('"yes, please"\nno\n"say ""hi"""')).toEqual(['yes, please', 'no', 'say "hi"']);
  expect(namesIn('a, b;;\nc, d;;')).toEqual(['a, b', 'c, d']);
  expect(namesIn('苹果，香蕉、梨')).toEqual(['苹果', '香蕉', '梨']);
  expect(namesIn('1/2,0.5\n1/4,0.25')).toEqual(['1/2', '1/4']);
  expect(namesIn('7×8,56\n6×7,42')).toEqual(['7×8', '6×7']);
  expect(namesIn('Sum,Result\n9-2,7\n8:2,4')).toEqual(['9-2', '8:2']);
  expect(namesIn('English,Hungarian\n,vidra\n,gém')).toEqual(['vidra', 'gém']);
  expect(namesIn('56\t7 × 8\n54\t6 × 9')).toEqual(['56', '54']);
  expect(namesIn('English;angol\nGerman;német')).toEqual(['English', 'German']);
});

test('every guess is named, and can be overruled', () => {
  for (const [text, kind, named, reading, otherwise] of [
    ['English,Hungarian\ndog,kutya', 'skipped', 'English, Hungarian', { heading: 'word' }, 'English dog'],
    ['Animals\ndog\ncat\nowl', 'maybe_heading', 'Animals', { heading: 'heading' }, 'dog cat owl'],
    ['1\tone\n2\ttwo', 'unmarked', '1', { markers: 'keep' }, '1 2'],
    ['-ban\n-ben', 'unmarked', '-', { markers: 'keep' }, '-ban -ben'],
    ['dog\tkutya\nmilk\ncat\tmacska', 'joined', 'milk', { loose: 'word' }, 'dog milk cat'],
    ['dog - a pet\nthat barks\ncat - meows', 'maybe_joined', 'that barks', { loose: 'join' }, 'dog cat'],
    ['<b>dog</b>\ncat', 'tagged', '<b>dog</b>', { tags: 'drop' }, 'dog cat'],
    ['a\tb\tc\nd\te\tf', 'unused', 'b', { column: 'all' }, 'a b c d e f'],
    ['dog,kutya\ncat,macska', 'read', 'dog', { column: '2' }, 'kutya macska'],
    ['a,b,c,d\ne,f,g,h', 'read', 'a', { column: '1' }, 'a e'],
    ['3,5', 'read', '3,5', { separator: 'comma' }, '3 5'],
    ['a,b', 'read', 'a', { separator: 'none' }, 'a,b'],
    ['7×8=56\n6×7=42', 'offer', '7×8 → 56', { pairs: 'yes' }, '7×8 6×7'],
  ]) {
    const [[question, answer]] = Object.entries(reading);
    const { choices } = readList(text);
    expect.soft(remark(text, kind), text).toContain(named);
    expect.soft(choices.find((choice) => choice.question === question)?.answers, text).toContain(answer);
    expect.soft(namesIn(text, reading), text).toEqual(otherwise.split(' '));
  }
});

test('a list in several blocks loses none', () => {
  const words = Array.from({ length: 60 }, (_, number) => `a long word ${number}`);
  const blocks = [words.slice(0, 1), words.slice(1, 50), words.slice(50)];
  expect(namesIn(blocks.map((block) => block.join('\n')).join('\n\n'))).toEqual(words);
});

test('what is left out is named', () => {
  const long = 'x'.repeat(61);
  const list = readList(`őz\nŐz\noz\nΛόγος\nΛΌΓΟΣ\n${long}`);
  expect(list.entries.flat()).toEqual(['őz', 'oz', 'Λόγος']);
  expect(Object.fromEntries(list.remarks)).toEqual({ repeats: ['Őz', 'ΛΌΓΟΣ'], too_long: [long] });
  expect(remark(`a\t${long}\nb\tc`, 'long_face', { pairs: 'yes' })).toEqual(['a']);

  const many = Array.from({ length: 133 }, (_, number) => `w${number}\n`).join('');
  expect(remark(many, 'more')).toBeUndefined();
  expect(remark(`${many}last`, 'more')).toEqual(['w132']);
});

test('symbols that look or mean the same are found', () => {
  const alike = (...words) => doubles(words.map((word) => [word])).alike;
  for (const pair of [
    ["it's", 'it’s'],
    ['NO', 'ON'],
    ['pod', 'pod.'],
    ['mom', 'wow'],
    ['dip', 'dip '],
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

  const shared = (...pairs) => doubles(pairs).shared_face;
  expect(shared(['6 × 4', '24'], ['3 × 8', '24'], ['7 × 8', '56'])).toEqual(['6 × 4 = 3 × 8']);
  expect(shared(['1/2', '50%'], ['2/4', 'two quarters'], ['0,25', '1/4'])).toEqual(['1/2 = 2/4']);
  expect(shared(['hat', 'kalap'], ['six', 'Hat'], ['robot', 'robot'])).toEqual(['hat = six']);
});

test('any text gives words that a link can hold, and that come back when they are edited', () => {
  const pieces = [
    ...'aBő12,;\t\n\n\r "\'|=',
    'word',
    'sep=',
    '• ',
    '1. ',
    ' - ',
    '#html:true\n',
    '<b>',
    '&#9;',
  ];
  const readings = [{}, { pairs: 'yes' }, { separator: 'comma', column: '2' }, { heading: 'heading' }];
  const below = seeded(3);
  for (let round = 0; round < 1000; round++) {
    const text = Array.from({ length: below(24) }, () => pieces[below(pieces.length)]).join('');
    const { entries } = readList(text, readings[round % readings.length]);
    const written = writeList(entries);
    const isSound = entries.flat().every((face) => /^\S( ?\S)*$/.test(face));
    const again = readList(written.text, written.reading).entries;
    if (!isSound || String(again) !== String(entries))
      expect.soft([isSound, again], text).toEqual([true, entries]);
  }
});
