#include "ui/dials.h"

#include <algorithm>

namespace kavics {
namespace {

constexpr Key kSet = Key::text("set", Key::Role::start);

}  // namespace

void Dials::read(Fields& fields) {
  const std::string text = kSet.read_text(fields);
  for (const std::string_view item : split(text, '_')) {
    const size_t colon = item.find(':');
    if (colon == item.npos) return fields.refuse(Phrase("why.bad_set", {{"value", excerpt(text)}}));
    waiting_.set(item.substr(0, colon), item.substr(colon + 1));
  }
  now_ = waiting_;
}

void Dials::write(Link& link) const {
  std::vector<std::string> items;
  for (const auto& [name, value] : now_.fields) items.push_back(concat({name, ":", value}));
  kSet.write_text(link, join(items, "_"));
}

bool Dials::is_turned() const {
  return std::ranges::any_of(first_.fields,
                             [&](const auto& dial) { return *now_.find(dial.first) != dial.second; });
}

std::optional<std::string> Dials::keep_text(std::string_view name, std::string_view now) {
  if (!first_.find(name)) first_.set(name, now);
  if (!waiting_.find(name)) {
    now_.set(name, now);
    return std::nullopt;
  }
  std::string text = *waiting_.find(name);
  waiting_.erase(name);
  return text;
}

void Dials::keep(std::string_view name, int& value, int least, int most) {
  std::vector<int> one{value};
  keep(name, one, least, most, true);
  value = one[0];
}

void Dials::keep(std::string_view name, std::vector<int>& values, int least, int most, bool is_fixed) {
  std::vector<std::string> texts;
  for (const int value : values) texts.push_back(concat({value}));
  const std::optional<std::string> text = keep_text(name, join(texts, "-"));
  if (!text) return;
  std::vector<int> given;
  for (const int64_t number : parse_counts(*text).value_or(std::vector<int64_t>())) {
    if (number < least || number > most || std::find(given.begin(), given.end(), number) != given.end())
      return;
    given.push_back(static_cast<int>(number));
  }
  if (!is_fixed || given.size() == values.size()) values = given;
}

}  // namespace kavics
