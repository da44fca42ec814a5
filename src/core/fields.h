#pragma once

#include <functional>
#include <span>

#include "core/link.h"

namespace kavics {

using Words = std::span<const std::string_view>;

// Reads a link's values and keeps the first problem, so that a caller reads them all and checks once.
// A refused value reads as its default.
class Fields {
 public:
  explicit Fields(const Link& link) : link_(link) {}

  const Link& link() const { return link_; }
  bool has(std::string_view key) const { return link_.find(key) != nullptr; }
  // As written, for users' own text and encoded data.
  std::string exact(std::string_view key) const;
  // Trimmed and in lower case.
  std::string word(std::string_view key, std::string_view fallback = {}) const;
  int64_t number(std::string_view key, int64_t least, int64_t most, int64_t fallback);
  // The value's place among `words`.
  int choice(std::string_view key, Words words, int fallback = 0);

  // Feeds `moves` to `play`, and stops at the first that it refuses.
  void replay(const std::function<Problem(std::string_view)>& play);

  void refuse(const Phrase& problem);
  const Problem& problem() const { return problem_; }

 private:
  const Link& link_;
  Problem problem_;
};

}  // namespace kavics
