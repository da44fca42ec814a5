#include "games/dobble/model/number_list.h"

namespace kavics::dobble {

std::vector<int> read_numbers(Fields& fields, std::string_view key, int least, int most) {
  std::vector<int> numbers;
  const std::string text = fields.word(key);
  for (const std::string_view part : split(text, '.')) {
    const std::optional<int64_t> number = parse_count(part);
    if (!number || *number < least || *number > most) {
      fields.refuse(Phrase("link.bad_number",
                           {{"key", key}, {"value", excerpt(part)}, {"least", least}, {"most", most}}));
      return {};
    }
    numbers.push_back(static_cast<int>(*number));
  }
  return numbers;
}

void write_numbers(Link& link, std::string_view key, const std::vector<int>& numbers) {
  std::string text;
  for (const int number : numbers) text += concat({text.empty() ? "" : ".", number});
  if (!text.empty()) link.set(key, text);
}

}  // namespace kavics::dobble
