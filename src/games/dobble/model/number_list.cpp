#include "games/dobble/model/number_list.h"

namespace kavics::dobble {

std::vector<int> read_numbers(Fields& fields, const Key& key, int least, int most) {
  std::vector<int> numbers;
  const std::string text = key.read_text(fields);
  for (const std::string_view part : split(text, '.')) {
    const std::optional<int64_t> number = parse_count(part);
    if (!number || *number < least || *number > most) {
      fields.refuse(Phrase("link.bad_number",
                           {{"key", key.name}, {"value", excerpt(part)}, {"least", least}, {"most", most}}));
      return {};
    }
    numbers.push_back(static_cast<int>(*number));
  }
  return numbers;
}

void write_numbers(Link& link, const Key& key, const std::vector<int>& numbers) {
  key.write_text(link, join_numbers(numbers, "."));
}

}  // namespace kavics::dobble
