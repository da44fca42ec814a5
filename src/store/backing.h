#pragma once

#include "core/link.h"

namespace kavics {

// What a browser lends to the store: texts by key, a clock and its knowledge of the world's letters. As it
// stands it lasts only as long as the page.
class Backing {
 public:
  virtual ~Backing() = default;

  // Empty for a key that was never written.
  virtual std::string read(std::string_view key) const;
  // An empty text removes the key. Returns false if the text will not outlast the page.
  virtual bool write(std::string_view key, std::string_view text);
  virtual std::vector<std::string> keys(std::string_view prefix) const;

  // In milliseconds. It may be wrong, so nothing that a pupil has solved or written depends on it.
  virtual int64_t now() { return 0; }
  // On the device's own calendar, as core/date.h counts.
  virtual int today() const { return 0; }
  // The same for every letter case and Unicode form of a text.
  virtual std::string folded(std::string_view text) const { return lower_case(text); }

 private:
  Link texts_;
};

}  // namespace kavics
