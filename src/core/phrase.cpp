#include "core/phrase.h"

namespace kavics {

Phrase::Phrase(std::string_view key, Arguments arguments) : key_(key) {
  for (const Argument& argument : arguments) arguments_.emplace_back(argument.name, concat({argument.value}));
}

// Out of line, or every use would carry its own copy into the download.
Phrase::Phrase(const Phrase&) = default;
Phrase& Phrase::operator=(const Phrase&) = default;
Phrase::~Phrase() = default;

const std::string* Phrase::argument(std::string_view name) const {
  for (const auto& [known, value] : arguments_) {
    if (known == name) return &value;
  }
  return nullptr;
}

std::vector<Argument> Phrase::arguments() const {
  std::vector<Argument> all;
  for (const auto& [name, value] : arguments_) all.push_back({name, value});
  return all;
}

Phrase Phrase::renamed(std::string_view key) const {
  Phrase phrase = *this;
  phrase.key_ = key;
  return phrase;
}

std::string excerpt(std::string_view text) {
  size_t end = 32;
  if (text.size() <= end) return std::string(text);
  while (end > 0 && (text[end] & 0xC0) == 0x80) --end;  // not inside a UTF-8 letter
  return concat({text.substr(0, end), "…"});
}

}  // namespace kavics
