#include "app/waiting.h"

namespace kavics {
namespace {

constexpr std::string_view kShownFolder = "shown/";
constexpr std::string_view kAuthoredFolder = "authored/";

std::string waiting_key(std::string_view folder, std::string_view game, const View& view) {
  return concat({folder, game, "/", view.name});
}

bool can_wait(const Screen& screen) {
  return screen.view && screen.view->is_saved && !screen.view->is_task();
}

}  // namespace

std::string Waiting::find(std::string_view game, const View& view) const {
  const std::string shown = store_.read(waiting_key(kShownFolder, game, view));
  return shown.empty() ? store_.read(waiting_key(kAuthoredFolder, game, view)) : shown;
}

void Waiting::leave(const Screen& screen) {
  if (!can_wait(screen)) return;
  const Record* record = screen.record();
  const Link position = screen.position();
  const std::string link = record ? record->way_back() : position.text();
  if (link == screen.storage->read(waiting_key("", position.game, *screen.view))) return;
  // A game with moves is some child's, and does not wait for the next.
  bool is_authored = false;
  for (const Key* key : screen.view->authored)
    is_authored = is_authored || (position.find(key->name) && !position.find(kMoves.name));
  store_.write(waiting_key(is_authored ? kAuthoredFolder : kShownFolder, position.game, *screen.view), link);
}

void Waiting::enter(const Screen& screen) {
  const std::string own = concat({kShownFolder, screen.game ? screen.game->id : "", "/"});
  for (const std::string& key : store_.backing().keys(kShownFolder)) {
    if (!key.starts_with(own)) store_.write(key, "");
  }
  if (!can_wait(screen)) return;
  for (const std::string_view folder : {kShownFolder, kAuthoredFolder})
    store_.write(waiting_key(folder, screen.game->id, *screen.view), "");
}

}  // namespace kavics
