#include "games/dobble/model/symbols.h"

#include <algorithm>

#include "games/dobble/model/deck.h"
#include "games/dobble/model/number_list.h"

namespace kavics::dobble {
namespace {

constexpr size_t kPictureNameLength = 12;

bool has(const std::vector<std::string>& items, const std::string& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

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

}  // namespace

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

int letters_in(std::string_view text) {
  return static_cast<int>(
      std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; }));
}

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
  Symbols symbols{.filler = static_cast<Filler>(fields.choice("fill", kFillerWords)),
                  .without = read_numbers(fields, "without", 1, kMostSymbols),
                  .airy = fields.choice("spacing", kSpacingWords) == 1};
  const std::string words = fields.exact("words");
  std::vector<std::string> seen;
  for (const std::string_view line : split(words, '\n')) {
    const std::string_view word = trimmed(line);
    if (word.empty() || count_of(seen) > kMostSymbols) continue;
    if (letters_in(word) > kLongestWord) {
      fields.refuse(Phrase("dobble.link.long_word", {{"word", excerpt(word)}, {"limit", kLongestWord}}));
    }
    if (!is_well_formed(word))
      fields.refuse(Phrase("dobble.link.broken_word", {{"number", count_of(seen) + 1}}));
    if (has(seen, folded(word))) fields.refuse(Phrase("dobble.link.repeat", {{"word", excerpt(word)}}));
    seen.push_back(folded(word));
    symbols.words.emplace_back(word);
  }
  const std::string pictures = fields.word("pictures");
  for (const std::string_view part : split(pictures, '.')) {
    const std::string name(part);
    if (name.size() != kPictureNameLength || name.find_first_not_of("0123456789abcdef") != name.npos) {
      fields.refuse(Phrase("dobble.link.bad_picture", {{"name", excerpt(name)}}));
    }
    if (has(symbols.pictures, name)) fields.refuse(Phrase("dobble.link.repeat", {{"word", excerpt(name)}}));
    symbols.pictures.push_back(name);
  }
  if (std::max(count_of(symbols.words), count_of(symbols.pictures)) > kMostSymbols) {
    fields.refuse(Phrase("dobble.link.too_many", {{"limit", kMostSymbols}}));
  }
  return symbols;
}

void Symbols::write(Link& link) const {
  if (filler != Filler::pictures) link.set("fill", kFillerWords[static_cast<int>(filler)]);
  if (!words.empty()) link.set("words", join(words, "\n"));
  if (!pictures.empty()) link.set("pictures", join(pictures, "."));
  write_numbers(link, "without", without);
  if (airy) link.set("spacing", kSpacingWords[1]);
}

std::vector<std::string> Symbols::keys(int count) const {
  std::vector<std::string> all;
  for (const std::string& word : words) all.push_back(concat({"w", word}));
  for (const std::string& picture : pictures) all.push_back(concat({"p", picture}));
  for (int number = 1; count_of(all) < count; ++number) {
    const bool is_picture = filler == Filler::pictures && number <= kMostSymbols;
    const std::string key = concat({is_picture ? "b" : "w", number});
    if (!has(all, key) && !(is_picture && holds(without, number))) all.push_back(key);
  }
  all.resize(count);
  return all;
}

}  // namespace kavics::dobble
