#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/phrase.h"

namespace kavics {

// Each has a folder in locales/. The first is the fallback.
inline constexpr std::string_view kLanguages[] = {"en", "hu", "id"};

bool is_language(std::string_view code);

// The sentences of one language. The source has one `key = sentence` a line, and `#` starts a comment.
// {name} is a placeholder. `key.one` replaces `key` when the argument called `count` is 1.
class Catalogue {
 public:
  Catalogue() = default;
  explicit Catalogue(std::string_view source);

  bool empty() const { return entries_.empty(); }
  bool has(std::string_view key) const { return find(key) != nullptr; }
  // A key or an argument that is missing shows up in braces, which the tests look for.
  std::string say(const Phrase& phrase) const;
  std::string say(std::string_view key, Arguments arguments = {}) const;
  // A copy in which each string paper.<key> has taken the place of <key>.
  Catalogue on_paper() const;
  // The keys that have been asked for in vain since this was last called.
  std::vector<std::string> take_missing() const { return std::exchange(missing_, {}); }

  // With the language's own marks: 1,000,000 and 1.618, or 1 000 000 and 1,618.
  std::string integer(int64_t value) const;
  std::string decimal(double value, int places) const;

 private:
  struct Entry {
    std::string_view key;
    std::string_view sentence;
  };
  size_t place_of(std::string_view key) const;
  const std::string_view* find(std::string_view key) const;
  std::string fill_in(std::string_view key, std::span<const Argument> arguments) const;

  // The entries point into it, and copies share it.
  std::shared_ptr<const std::string> source_;
  // A hash table with linear probing, never more than half full. A free place has no key.
  std::vector<Entry> entries_;
  mutable std::vector<std::string> missing_;
};

}  // namespace kavics
