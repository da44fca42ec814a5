#include "core/json.h"

#include <cmath>

#include "core/strings.h"

namespace kavics {

std::string Json::quoted(std::string_view text) {
  std::string out = "\"";
  out.reserve(text.size() + 2);
  for (const char letter : text) {
    if (letter >= 0 && letter < ' ') {
      out += "\\u00";
      out += {static_cast<char>('0' + letter / 16), "0123456789abcdef"[letter % 16]};
      continue;
    }
    if (letter == '"' || letter == '\\') out += '\\';
    out += letter;
  }
  out += '"';
  return out;
}

std::string Json::decimal(double value, int places) {
  int64_t scale = 1;
  for (int i = 0; i < places; ++i) scale *= 10;
  const int64_t scaled = std::llround(std::abs(value) * static_cast<double>(scale));
  std::string text = concat({value < 0 && scaled > 0 ? "-" : "", scaled / scale});
  if (scaled % scale == 0) return text;
  std::string fraction = concat({scale + scaled % scale});
  fraction[0] = '.';
  return text + fraction.substr(0, fraction.find_last_not_of('0') + 1);
}

std::string Json::array(const std::vector<std::string>& values) {
  return concat({"[", join(values, ","), "]"});
}

std::string Json::numbers(const std::vector<int>& values) {
  std::vector<std::string> items;
  for (const int value : values) items.push_back(concat({value}));
  return array(items);
}

std::string Json::texts(const std::vector<std::string>& values) {
  std::vector<std::string> items;
  for (const std::string& value : values) items.push_back(quoted(value));
  return array(items);
}

std::string Json::table(const std::vector<std::vector<int>>& rows) {
  std::vector<std::string> items;
  for (const std::vector<int>& row : rows) items.push_back(numbers(row));
  return array(items);
}

Json& Json::raw(std::string_view key, std::string_view value) {
  // A frame writes hundreds of objects, and most fit in this.
  constexpr size_t kUsualSize = 176;
  if (members_.empty()) {
    members_.reserve(kUsualSize);
  } else {
    members_ += ',';
  }
  members_ += '"';
  members_ += key;
  members_ += '"';
  members_ += ':';
  members_ += value;
  return *this;
}

std::string Json::str() const { return concat({"{", members_, "}"}); }

}  // namespace kavics
