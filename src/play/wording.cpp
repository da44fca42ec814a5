#include "play/wording.h"

namespace kavics {

std::string start_in_words(const Ui& ui, const Link& link, Keys keys) {
  std::vector<std::string> parts;
  for (const Key* key : keys) {
    const std::string* value = link.find(key->name);
    if (!value || key->role > Key::Role::start) continue;
    const std::string general = concat({link.game, ".key.", key->name});
    const std::string special = concat({general, ".", *value});
    const std::vector<std::string_view> pair = split(*value, '-');
    if (ui.catalogue.has(special)) {
      parts.push_back(ui.say(special));
    } else if (ui.catalogue.has(general)) {
      parts.push_back(ui.say(general, {{"value", *value}, {"x", pair.front()}, {"y", pair.back()}}));
    }
  }
  return join(parts, ", ");
}

std::vector<std::string> numbered_rules(const Ui& ui, std::string_view game) {
  std::vector<std::string> rules;
  for (int number = 1; ui.catalogue.has(concat({game, ".rules.", number})); ++number)
    rules.push_back(ui.say(concat({game, ".rules.", number})));
  return rules;
}

}  // namespace kavics
