#include "ui/activity.h"

namespace kavics {

Problem Activity::play(std::string_view move) { return Phrase("move.no_game", {{"move", excerpt(move)}}); }

bool are_arrows_free(const Ui& ui) {
  const std::string& focused = ui.focused();
  return focused.empty() || focused.starts_with("lesson/") ||
         (focused.starts_with("why/") && !focused.starts_with("why/option/"));
}

std::string read_back(Fields& fields, const Game& game) {
  std::string text = fields.exact(kBack.name);
  const Result<Link> link = Link::parse(text);
  const View* view = link && link->game == game.id && !link->view.empty() ? game.find(link->view) : nullptr;
  const bool is_play = view && view->has_round();
  if (text.empty() || (is_play && !link->find(kBack.name))) return text;
  fields.refuse(Phrase("link.bad_back", {{"value", excerpt(text)}}));
  return {};
}

const View* Game::find(std::string_view view) const {
  const auto found = view.empty() ? views.begin() : std::ranges::find(views, view, &View::name);
  return found == views.end() ? nullptr : &*found;
}

Choice view_tabs(const Ui& ui, const Game& game, const View& open, bool has_hints) {
  Choice tabs{.id = "view", .label = ui.say("view"), .tabs = true};
  for (const View& view : game.views) {
    if (!view.has_tab || (!has_hints && view.sort == View::Sort::study)) continue;
    if (&view == &open) tabs.chosen = count_of(tabs.options);
    tabs.options.push_back({std::string(view.name), ui.say(concat({"view.", view.name}))});
  }
  if (tabs.options.size() == 1) tabs.options.clear();
  return tabs;
}

void show_view_tabs(Ui& ui, Rect rect, const Game& game, const Choice& tabs) {
  if (const auto picked = choice(ui, rect, tabs))
    ui.navigate({std::string(game.id), tabs.options[*picked].id});
}

void write_if_room(Link& link, const Key& key, std::string_view value) {
  constexpr int kRoomForOptions = 40;
  if (value.empty()) return;
  key.write_text(link, value);
  if (count_of(link.text()) > kLongestLink - kRoomForOptions) link.erase(key.name);
}

}  // namespace kavics
