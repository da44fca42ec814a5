#include "app/modules.h"

#include "app/games.h"

namespace kavics {

std::string module_of(const Link& link) {
  const View* view = find_view(link);
  return view ? concat({"engine/", link.game, view->module}) : "";
}

Arrival fetch_module(Host& host, const Link& link) {
  const std::string name = module_of(link);
  if (name.empty()) return Arrival::linked;
  const std::string* delivered = host.resource(name);
  return !delivered ? Arrival::waiting : delivered->empty() ? Arrival::failed : Arrival::linked;
}

void forget_failed_module(Host& host, const Link& link) {
  const std::string name = module_of(link);
  if (host.has_arrived(name) && host.resource(name)->empty()) host.forget(name);
}

}  // namespace kavics
