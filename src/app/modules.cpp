#include "app/modules.h"

#include "app/games.h"
#include "app/lesson/views.h"
#include "app/screen.h"
#include "play/path.h"

namespace kavics {
namespace {

// A path's link without a level opens one that depends on the player.
std::string module_to_open(Host& host, Link link) {
  const View* view = find_view(link);
  if (view && view->sort == View::Sort::level && !link.find(kLevel.name)) {
    const Storage stored(Options::guess(link.text()).store(host));
    kLevel.write(link, level_to_go_on(*find_game(link.game), stored));
  }
  return module_of(link);
}

}  // namespace

std::string module_of(const Link& link) {
  if (link.game.empty()) return "engine/home";
  const View* view = find_view(link);
  if (view && view->sort == View::Sort::level) {
    // The second part may have any kind of task, and the first does without the heavy ones.
    const Game& game = *find_game(link.game);
    Fields fields(link);
    const int level = kLevel.within(1, count_of(game.levels)).read(fields);
    if (chapter_of(game, level).part == 2) view = game.find("task");
  }
  return view ? concat({"engine/", link.game, view->module}) : "";
}

std::vector<std::string> modules_to_open(Host& host, const Link& link) {
  std::vector<std::string> names{module_to_open(host, link)};
  if (names[0] != module_of({std::string(kLessons.id), "play"}) || !is_linked(host, link)) return names;

  // It is opened on trial with no game's module, so that nothing is posed or marked twice.
  const Options options = Options::guess(link.text());
  Fields fields(link);
  Storage storage(options.embedded ? host.tab() : options.store(host));
  const Start start{.fields = fields,
                    .game = kLessons,
                    .view = *find_view(link),
                    .storage = storage,
                    .is_embedded = options.embedded || options.figure};
  Host without_games;
  const std::unique_ptr<Activity> trial = start.view.open(start);
  trial->finish_opening(start, without_games);
  if (fields.problem()) return names;
  for (const Link& item : trial->needs()) {
    if (find_view(item)) names.push_back(module_to_open(host, item));
  }
  return names;
}

bool is_linked(Host& host, const Link& link) {
  const std::string name = module_to_open(host, link);
  return name.empty() || (host.has_arrived(name) && !host.resource(name)->empty());
}

void fetch_module_ahead(Host& host, const Link& link) {
  if (!is_linked(host, link)) host.request("ahead", Json().text("name", module_to_open(host, link)));
}

Arrival fetch_module(Host& host, const Link& link) {
  const std::string name = module_to_open(host, link);
  if (name.empty()) return Arrival::linked;
  const std::string* delivered = host.resource(name);
  return !delivered ? Arrival::waiting : delivered->empty() ? Arrival::failed : Arrival::linked;
}

std::unique_ptr<Home> home_if_linked(Host& host) { return is_linked(host, {}) ? open_home() : nullptr; }

void forget_failed_module(Host& host, const Link& link) {
  const std::string name = module_to_open(host, link);
  if (host.has_arrived(name) && host.resource(name)->empty()) host.forget(name);
}

}  // namespace kavics
