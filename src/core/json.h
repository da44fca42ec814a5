#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kavics {

// Writes one JSON object. The engine never reads JSON.
class Json {
 public:
  static std::string quoted(std::string_view text);
  // To at most `places` decimals.
  static std::string decimal(double value, int places);
  static std::string array(const std::vector<std::string>& values);
  static std::string numbers(const std::vector<int>& values);
  static std::string texts(const std::vector<std::string>& values);
  static std::string table(const std::vector<std::vector<int>>& rows);

  // `value` is JSON already.
  Json& raw(std::string_view key, std::string_view value);
  Json& text(std::string_view key, std::string_view value) { return raw(key, quoted(value)); }
  Json& number(std::string_view key, double value, int places = 0) {
    return raw(key, decimal(value, places));
  }
  Json& flag(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }

  std::string str() const;

 private:
  std::string members_;
};

}  // namespace kavics
