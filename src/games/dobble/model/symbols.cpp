#include "games/dobble/model/symbols.h"

#include <algorithm>
#include <utility>

#include "games/dobble/model/deck.h"
#include "games/dobble/model/number_list.h"

namespace kavics::dobble {
namespace {

constexpr size_t kPictureNameLength = 12;

int small_letter(int code) {
  const auto within = [code](int first, int last) { return code >= first && code <= last; };
  if ((within(0xC0, 0xDE) && code != 0xD7) || within(0x391, 0x3AB) || within(0x410, 0x42F))
    return code + 0x20;
  if (within(0x100, 0x12F) || within(0x132, 0x137) || within(0x14A, 0x177) || within(0x218, 0x21B))
    return code | 1;
  if (within(0x139, 0x148) || within(0x179, 0x17E)) return code + code % 2;
  if (within(0x400, 0x40F)) return code + 0x50;
  if (within(0x388, 0x38A)) return code + 0x25;
  if (within(0x38E, 0x38F)) return code + 0x3F;
  return code == 0x386 ? 0x3AC : code == 0x38C ? 0x3CC : code == 0x3C2 ? 0x3C3 : code;
}

// Whether it is UTF-8. A link that was cut short may end inside a letter.
bool is_well_formed(std::string_view text) {
  constexpr int kLeast[] = {0, 0x80, 0x800, 0x10000};
  for (size_t at = 0; at < text.size();) {
    const int lead = static_cast<uint8_t>(text[at++]);
    if (lead < 0x80) continue;
    if (lead < 0xC0 || lead >= 0xF8) return false;
    const int followers = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    int code = lead & 0x3F >> followers;
    for (int left = followers; left > 0; --left) {
      if (at == text.size() || (text[at] & 0xC0) != 0x80) return false;
      code = code << 6 | (text[at++] & 0x3F);
    }
    if (code < kLeast[followers] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return false;
  }
  return true;
}

void check_word(Fields& fields, std::string_view word, int number) {
  if (letters_in(word) > kLongestWord) {
    fields.refuse(Phrase("dobble.link.long_word", {{"word", excerpt(word)}, {"limit", kLongestWord}}));
  }
  if (!is_well_formed(word)) fields.refuse(Phrase("dobble.link.broken_word", {{"number", number}}));
}

Symbol pair_in(std::string_view line) {
  const size_t tab = std::min(line.find('\t'), line.size());
  return {std::string(trimmed(line.substr(0, tab))), std::string(trimmed(line.substr(tab)))};
}

std::string lines_of(const std::vector<Symbol>& symbols) {
  std::vector<std::string> lines;
  for (const auto& [name, face] : symbols) lines.push_back(face.empty() ? name : concat({name, "\t", face}));
  return join(lines, "\n");
}

// In `words` a tab is part of the word.
void read_lines(Fields& fields, bool are_pairs, std::vector<Symbol>& words) {
  const std::string text = fields.exact((are_pairs ? kWordPairs : kWords).name);
  std::vector<std::string> seen;
  for (const std::string_view line : split(text, '\n')) {
    if (trimmed(line).empty() || count_of(words) > kMostSymbols) continue;
    const Symbol word = are_pairs ? pair_in(line) : Symbol{std::string(trimmed(line))};
    if (are_pairs && (word.name.empty() || word.face.empty() || word.face.find('\t') != word.face.npos)) {
      fields.refuse(Phrase("dobble.link.bad_pair", {{"number", count_of(words) + 1}}));
    }
    check_word(fields, word.name, count_of(words) + 1);
    check_word(fields, word.face, count_of(words) + 1);
    const std::string key = folded(concat({word.name, "\t", word.face}));
    if (holds(seen, key)) fields.refuse(Phrase("dobble.link.repeat", {{"word", excerpt(word.name)}}));
    seen.push_back(key);
    words.push_back(word);
  }
}

std::vector<Symbol> read_pictures(Fields& fields) {
  const std::string names = kOwnPictures.read_text(fields);
  const std::string text = fields.exact(kCaptions.name);
  const std::vector<std::string_view> captions = split(text, '\n');
  std::vector<Symbol> pictures;
  std::vector<std::string> seen;
  for (const std::string_view part : split(names, '.')) {
    const std::string name(part);
    if (name.size() != kPictureNameLength || name.find_first_not_of("0123456789abcdef") != name.npos) {
      fields.refuse(Phrase("dobble.link.bad_picture", {{"name", excerpt(name)}}));
    }
    if (holds(seen, name)) fields.refuse(Phrase("dobble.link.repeat", {{"word", excerpt(name)}}));
    const std::string_view caption = seen.size() < captions.size() ? trimmed(captions[seen.size()]) : "";
    seen.push_back(name);
    check_word(fields, caption, count_of(seen));
    pictures.push_back({name, std::string(caption)});
  }
  return pictures;
}

bool has_faces(const std::vector<Symbol>& symbols) {
  return std::ranges::any_of(symbols, [](const Symbol& symbol) { return !symbol.face.empty(); });
}

// Beside pairs a picture could be what one of them names. Links of single words keep the pictures.
Key filler_key(const std::vector<Symbol>& words) {
  return kFiller.usually(static_cast<int>(has_faces(words) ? Filler::tags : Filler::pictures));
}

// Past the last picture or tag, numbers take over.
std::string look_of(Filler filler, int number) {
  // No letter reads as another when it is turned. As 19 and 7 are coprime, no tag comes twice.
  constexpr std::string_view kLetters = "ABCDEFGHJKLPRSTUVXY";
  constexpr std::string_view kDigits = "2345789";
  if (filler == Filler::numbers || number > kMostSymbols) return concat({"w", number});
  if (filler == Filler::pictures) return concat({"b", number});
  return {'t', kLetters[(number - 1) % kLetters.size()], kDigits[(number - 1) % kDigits.size()]};
}

void open_gap(Symbols& symbols, int symbol) {
  const int words = count_of(symbols.words);
  if (symbol <= words + 1)
    symbols.words.emplace(symbols.words.begin() + symbol - 1);
  else if (symbol <= symbols.own() + 1)
    symbols.pictures.emplace(symbols.pictures.begin() + symbol - words - 1);
}

// Each gap, whose key is only its kind, gets a tag that nothing else in the deck reads as.
void fill_gaps(std::vector<std::string>& keys, const std::vector<std::string>& other_keys) {
  std::vector<std::string> taken;
  for (const std::string& key : keys) taken.push_back(folded(key.substr(1)));
  for (const std::string& key : other_keys) {
    if (!key.empty()) taken.push_back(folded(key.substr(1)));
  }
  int last = 0;
  for (std::string& key : keys) {
    if (key.size() > 1) continue;
    key = look_of(Filler::tags, ++last);
    while (holds(taken, folded(key.substr(1)))) key = look_of(Filler::tags, ++last);
  }
}

}  // namespace

std::string folded(std::string_view word) {
  std::string text = lower_case(word);
  for (size_t i = 0; i + 1 < text.size(); ++i) {
    if ((text[i] & 0xE0) != 0xC0) continue;
    const int code = small_letter((text[i] & 0x1F) << 6 | (text[i + 1] & 0x3F));
    text[i] = static_cast<char>(0xC0 | code >> 6);
    text[++i] = static_cast<char>(0x80 | (code & 0x3F));
  }
  return text;
}

Symbols Symbols::read(Fields& fields) {
  Symbols symbols{.without = read_numbers(fields, kWithout, 1, kMostSymbols),
                  .replaced = read_numbers(fields, kReplaced, 1, kLongestLink),
                  .airy = kSpacing.read<bool>(fields)};
  for (const bool are_pairs : {true, false}) read_lines(fields, are_pairs, symbols.words);
  symbols.filler = filler_key(symbols.words).read<Filler>(fields);
  symbols.pictures = read_pictures(fields);
  if (std::max(count_of(symbols.words), count_of(symbols.pictures)) > kMostSymbols) {
    fields.refuse(Phrase("dobble.link.too_many", {{"limit", kMostSymbols}}));
  }
  for (const int gap : read_numbers(fields, kGaps, 1, kMostSymbols)) {
    if (symbols.own() < kMostSymbols) open_gap(symbols, gap);
  }
  return symbols;
}

void Symbols::write(Link& link) const {
  filler_key(words).write(link, filler);
  std::vector<Symbol> pairs;
  std::vector<Symbol> singles;
  for (const Symbol& word : words) {
    if (!word.name.empty()) (word.face.empty() ? singles : pairs).push_back(word);
  }
  kWordPairs.write_text(link, lines_of(pairs));
  kWords.write_text(link, lines_of(singles));
  std::vector<Symbol> named = pictures;
  std::erase_if(named, [](const Symbol& picture) { return picture.name.empty(); });
  kOwnPictures.write_text(link, join_each(named, ".", [](const Symbol& picture) { return picture.name; }));
  if (has_faces(named))
    kCaptions.write_text(link, join_each(named, "\n", [](const Symbol& picture) { return picture.face; }));
  std::vector<int> gaps;
  for (int at = 0; at < own(); ++at) {
    if ((at < count_of(words) ? words[at] : pictures[at - count_of(words)]).name.empty())
      gaps.push_back(at + 1);
  }
  write_numbers(link, kGaps, gaps);
  write_numbers(link, kWithout, without);
  write_numbers(link, kReplaced, replaced);
  kSpacing.write(link, airy);
}

void Symbols::rewrite(Link& link) const {
  for (const Key* key : {&kFiller, &kWordPairs, &kWords, &kOwnPictures, &kCaptions, &kGaps})
    link.erase(key->name);
  write(link);
}

void Symbols::drop_faces() {
  std::vector<std::string> seen;
  for (const Symbol& word : std::exchange(words, {})) {
    if (!word.name.empty() && holds(seen, folded(word.name))) continue;
    seen.push_back(folded(word.name));
    words.push_back({word.name});
  }
  for (Symbol& picture : pictures) picture.face.clear();
}

void Symbols::keep_first(int count) {
  words.resize(std::min(count_of(words), count));
  pictures.resize(std::min(count_of(pictures), count - count_of(words)));
}

void Symbols::withhold(int symbol) {
  auto& kind = symbol <= count_of(words) ? words : pictures;
  kind.erase(kind.begin() + symbol - 1 - (&kind == &words ? 0 : count_of(words)));
  open_gap(*this, symbol);
}

std::vector<int> Symbols::fillers(int count) const {
  std::vector<std::string> taken;
  for (const auto* symbols : {&words, &pictures}) {
    for (const auto& [name, face] : *symbols) taken.insert(taken.end(), {folded(name), folded(face)});
  }
  const auto is_free = [&](int number) {
    const std::string key = look_of(filler, number);
    return key[0] == 'b' ? !holds(without, number) : !holds(taken, folded(key.substr(1)));
  };
  std::vector<int> numbers;
  int last = 0;
  while (own() + count_of(numbers) < count) {
    if (is_free(++last)) numbers.push_back(last);
  }
  for (const int unwanted : replaced) {
    const auto place = std::find(numbers.begin(), numbers.end(), unwanted);
    if (place == numbers.end()) continue;
    while (!is_free(++last)) continue;
    *place = last;
  }
  return numbers;
}

std::vector<std::string> Symbols::keys(int count) const {
  std::vector<std::string> all;
  for (const auto& [name, face] : words) all.push_back(concat({face.empty() ? "w" : "f", name}));
  for (const Symbol& picture : pictures) all.push_back(concat({"p", picture.name}));
  for (const int number : fillers(count)) all.push_back(look_of(filler, number));
  all.resize(count);
  fill_gaps(all, other_keys(count));
  return all;
}

std::vector<std::string> Symbols::other_keys(int count) const {
  std::vector<std::string> all;
  for (const auto* symbols : {&words, &pictures}) {
    for (const auto& [name, face] : *symbols) all.push_back(face.empty() ? "" : concat({"f", face}));
  }
  all.resize(count);
  return all;
}

}  // namespace kavics::dobble
