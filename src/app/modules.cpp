#include "app/modules.h"

#include "app/games.h"

namespace kavics {

std::vector<std::string> modules_of(const Game& game, const View& view) {
  const bool is_first = &view == &game.views.front();
  std::vector<std::string> names{concat({"engine/", game.id, is_first ? "" : "-course"})};
  for (const std::string_view name : view.modules) names.push_back(concat({"engine/", name}));
  return names;
}

std::vector<std::string> modules_of(const Link& link) {
  const View* view = find_view(link);
  return view ? modules_of(*find_game(link.game), *view) : std::vector<std::string>();
}

Arrival fetch_modules(Host& host, const Link& link) {
  Arrival arrival = Arrival::linked;
  for (const std::string& name : modules_of(link)) {
    const std::string* delivered = host.resource(name);
    if (delivered && delivered->empty()) return Arrival::failed;
    if (!delivered) arrival = Arrival::waiting;
  }
  return arrival;
}

void forget_failed_modules(Host& host, const Link& link) {
  for (const std::string& name : modules_of(link)) {
    if (host.has_arrived(name) && host.resource(name)->empty()) host.forget(name);
  }
}

}  // namespace kavics
