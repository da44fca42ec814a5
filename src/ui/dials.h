#pragma once

#include <optional>

#include "core/key.h"

namespace kavics {

// How a figure has been set, as the key `set` of its link: name:value, joined by `_`. A figure names each of
// its settings in every pass. The link's value is given to it once, and one that does not fit is passed over.
class Dials {
 public:
  void read(Fields& fields);
  void write(Link& link) const;

  // Returns the link's text, if that is still to be given.
  std::optional<std::string> keep_text(std::string_view name, std::string_view now);
  void keep(std::string_view name, int& value, int least, int most);
  // Different numbers. With `is_fixed`, as many as there are now.
  void keep(std::string_view name, std::vector<int>& values, int least, int most, bool is_fixed = false);
  // Whether any setting differs from the one that the figure began with.
  bool is_turned() const;

 private:
  Link first_;
  Link waiting_;
  Link now_;
};

}  // namespace kavics
