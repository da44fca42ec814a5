#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/strings.h"

namespace kavics {

struct Argument {
  std::string_view name;
  Piece value;
};
using Arguments = std::initializer_list<Argument>;

// A fact that is not yet in words: a key of the catalogue and the values for its placeholders.
class Phrase {
 public:
  explicit Phrase(std::string_view key, Arguments arguments = {});
  Phrase(const Phrase&);
  Phrase& operator=(const Phrase&);
  ~Phrase();

  const std::string& key() const { return key_; }
  const std::string* argument(std::string_view name) const;
  // They view this phrase's own text.
  std::vector<Argument> arguments() const;
  // Another sentence for the same values.
  Phrase renamed(std::string_view key) const;

 private:
  std::string key_;
  std::vector<std::pair<std::string, std::string>> arguments_;
};

// Why something was refused; empty when it was not.
using Problem = std::optional<Phrase>;

// A value, or the reason why there is none.
template <class T>
class Result {
 public:
  template <class From>
  requires std::is_convertible_v<From, T> Result(From value) : value_(std::move(value)) {}
  Result(const Phrase& problem) : problem_(problem) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() { return *value_; }
  const T& operator*() const { return *value_; }
  T* operator->() { return &*value_; }
  const T* operator->() const { return &*value_; }
  const Phrase& problem() const { return *problem_; }

 private:
  std::optional<T> value_;
  Problem problem_;
};

// A user's own text, cut to a length that a message can quote.
std::string excerpt(std::string_view text);

}  // namespace kavics
