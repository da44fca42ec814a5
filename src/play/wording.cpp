#include "play/wording.h"

namespace kavics {

std::string start_in_words(const Catalogue& strings, const Link& link, Keys keys) {
  std::vector<std::string> parts;
  for (const Key* key : keys) {
    const std::string* value = link.find(key->name);
    if (!value || key->role > Key::Role::start) continue;
    const std::string general = concat({link.game, ".key.", key->name});
    const std::string special = concat({general, ".", *value});
    const std::vector<std::string_view> pair = split(*value, '-');
    if (strings.has(special)) {
      parts.push_back(strings.say(special));
    } else if (strings.has(general)) {
      parts.push_back(strings.say(general, {{"value", *value}, {"x", pair.front()}, {"y", pair.back()}}));
    }
  }
  return join(parts, ", ");
}

std::vector<std::string> numbered_rules(const Catalogue& strings, std::string_view game) {
  std::vector<std::string> rules;
  for (int number = 1; strings.has(concat({game, ".rules.", number})); ++number)
    rules.push_back(strings.say(concat({game, ".rules.", number})));
  return rules;
}

}  // namespace kavics
