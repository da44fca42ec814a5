#include "text/catalogue.h"

#include <algorithm>

#include "core/json.h"

namespace kavics {

bool is_language(std::string_view code) {
  return std::find(std::begin(kLanguages), std::end(kLanguages), code) != std::end(kLanguages);
}

Catalogue::Catalogue(std::string_view source) : source_(std::make_shared<const std::string>(source)) {
  const std::vector<std::string_view> lines = split(*source_, '\n');
  entries_.resize(2 * lines.size());
  for (const std::string_view line : lines) {
    const size_t equals = line.find('=');
    if (equals == line.npos || line.starts_with('#')) continue;
    const std::string_view key = trimmed(line.substr(0, equals));
    entries_[place_of(key)] = {key, trimmed(line.substr(equals + 1))};
  }
}

size_t Catalogue::place_of(std::string_view key) const {
  uint32_t hash = 0;
  for (const char letter : key) hash = (hash ^ static_cast<uint8_t>(letter)) * 16777619;  // FNV
  size_t place = hash % entries_.size();
  while (!entries_[place].key.empty() && entries_[place].key != key) place = (place + 1) % entries_.size();
  return place;
}

const std::string_view* Catalogue::find(std::string_view key) const {
  if (entries_.empty()) return nullptr;
  const Entry& entry = entries_[place_of(key)];
  return entry.key.empty() ? nullptr : &entry.sentence;
}

std::string Catalogue::say(const Phrase& phrase) const { return fill_in(phrase.key(), phrase.arguments()); }

// Every frame says dozens of these, so it makes no Phrase, which would copy the key and each value.
std::string Catalogue::say(std::string_view key, Arguments arguments) const {
  return fill_in(key, arguments);
}

std::string Catalogue::fill_in(std::string_view key, std::span<const Argument> arguments) const {
  const auto value_of = [arguments](std::string_view name) -> const Piece* {
    const auto argument = std::ranges::find(arguments, name, &Argument::name);
    return argument == arguments.end() ? nullptr : &argument->value;
  };
  const Piece* count = value_of("count");
  const std::string_view* sentence = count && concat({*count}) == "1" ? find(concat({key, ".one"})) : nullptr;
  if (!sentence) sentence = find(key);
  if (!sentence) return concat({"{", missing_.emplace_back(key), "}"});

  std::string said;
  said.reserve(sentence->size());
  std::string_view rest = *sentence;
  while (true) {
    const size_t open = rest.find('{');
    const size_t close = rest.find('}', open);
    if (close == rest.npos) break;
    const Piece* value = value_of(rest.substr(open + 1, close - open - 1));
    said += rest.substr(0, value ? open : close + 1);
    if (value) value->append_to(said);
    rest.remove_prefix(close + 1);
  }
  said += rest;
  return said;
}

Catalogue Catalogue::on_paper() const {
  constexpr std::string_view kPrefix = "paper.";
  Catalogue copy = *this;
  for (const Entry& entry : entries_) {
    if (!entry.key.starts_with(kPrefix)) continue;
    Entry& replaced = copy.entries_[place_of(entry.key.substr(kPrefix.size()))];
    if (!replaced.key.empty()) replaced.sentence = entry.sentence;
  }
  return copy;
}

std::string Catalogue::integer(int64_t value) const {
  std::string digits = concat({value});
  if (value > -10000 && value < 10000) return digits;
  const std::string mark = say("number.thousands");
  const int first = value < 0 ? 1 : 0;
  for (int at = count_of(digits) - 3; at > first; at -= 3) digits.insert(at, mark);
  return digits;
}

std::string Catalogue::decimal(double value, int places) const {
  std::string text = Json::decimal(value, places);
  const size_t point = std::min(text.find('.'), text.size());
  if (places == 0) return text;
  text.resize(point + 1 + places, '0');
  return text.replace(point, 1, say("number.point"));
}

}  // namespace kavics
