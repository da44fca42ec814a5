// How Explore keeps a pupil's work when a link or another tab takes the place of what she has saved.
#include "ui/explorer.h"

namespace kavics {

Link Explorer::position() const {
  Link link{std::string(game_), "explore"};
  save(link);
  return link;
}

std::optional<Link> Explorer::with_saved_work(const Link& link) const {
  if (!may_leave()) return std::nullopt;
  const Link saved = Link::of_fragment(storage_.read(save_key()));
  const std::vector<Made> left = made_in(Fields(saved));
  const std::vector<Made> own = made_in(Fields(position()));
  std::optional<Link> fuller;
  for (size_t i = 0; i < left.size(); ++i) {
    if (left[i].text.empty() || !own[i].text.empty() || (left[i].is_in_sight && !link.find(kFresh.name)))
      continue;
    // The tool that opens may depend on the other keys.
    if (!fuller) fuller.emplace(link).set(key_, tools_[tool_]);
    fuller->set(left[i].key, left[i].text);
  }
  if (fuller && link.find(key_)) fuller->set(key_, *link.find(key_));
  return fuller && count_of(fuller->text()) <= kLongestLink ? fuller : std::nullopt;
}

bool Explorer::lacks_work_of(std::string_view saved) const {
  const std::vector<Made> left = made_in(Fields(Link::of_fragment(saved)));
  const std::vector<Made> own = made_in(Fields(position()));
  for (size_t i = 0; i < left.size(); ++i) {
    if (!left[i].text.empty() && left[i].text != own[i].text) return true;
  }
  return false;
}

void Explorer::before_saving(std::string_view displaced) {
  if (!lacks_work_of(displaced)) return;
  behind_ = displaced;
  storage_.write(Stored{save_key(), *behind_}.aside_key(), displaced);
}

// What has just been displaced stands above the tool, and what was put aside before under it.
void Explorer::offer_earlier(Ui& ui, Flow& flow, bool is_latest) {
  if (!may_leave()) return;
  if (!behind_) {
    const std::string saved = storage_.read(save_key());
    behind_ = lacks_work_of(saved) ? saved : "";
  }
  std::vector<std::string> links =
      is_latest ? std::vector{*behind_} : storage_.list(save_key() + "/earlier/");
  std::erase(links, is_latest ? "" : *behind_);
  // The others move up as these are brought back.
  constexpr int kMostOffered = 5;
  for (int i = 0; i < std::min(count_of(links), kMostOffered); ++i) {
    const Button way{is_latest ? "bring-back" : concat({"earlier/", i + 1}),
                     ui.say(is_latest ? "explore.bring_back" : "explore.earlier", {{"number", i + 1}})};
    if (!flow.button(way)) continue;
    // The two change places.
    const std::string saved = storage_.read(save_key());
    const Link brought = Link::of_fragment(links[i]);
    const std::vector<Made> left = made_in(Fields(Link::of_fragment(saved)));
    if (std::ranges::any_of(left, [](const Made& each) { return !each.text.empty(); }))
      storage_.write(Stored{save_key(), saved}.aside_key(), saved);
    storage_.write(save_key(), links[i]);
    storage_.write(Stored{save_key(), links[i]}.aside_key(), "");
    ui.navigate(brought);
  }
}

}  // namespace kavics
