#include "duel/duel_explorer.h"

#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics {

DuelExplorer::DuelExplorer(const Start& start, Words tools, OpenBoard open, Link game)
    : Explorer(start, tools,
               Variant(start.fields.link(), start.view.keys).is_standard() ? 0 : count_of(tools) - 1),
      rule_tool_(count_of(tools) - 1),
      open_(open),
      game_(std::move(game)),
      variant_(start.fields.link(), start.view.keys) {
  game_.game = start.game.id;
  if (const Result<Duel> duel = duel_of(variant_); !duel) start.fields.refuse(duel.problem());
}

void DuelExplorer::save_settings(Link& link) const {
  save_own(link);
  variant_.write(link);
}

Result<Duel> DuelExplorer::duel_of(const Variant& rule) const {
  Link link = game_;
  rule.write(link);
  Fields fields(link);
  Duel duel{open_, open_(fields)};
  if (fields.problem()) return *fields.problem();
  return duel;
}

DuelExplorer::Picture DuelExplorer::picture_of(const Variant& rule) const {
  Duel duel = std::move(*duel_of(rule));
  const Marks winning = duel.winning_places(duel.board->places()->limits().compared);
  return {std::move(duel), winning};
}

std::string DuelExplorer::draw(Ui& ui, Rect rect, std::string_view name, const Picture& picture) {
  constexpr int kMostNamed = 12;
  const Places& places = *picture.duel.board->places();
  std::vector<int> winning = picture.winning.all();
  std::sort(winning.begin(), winning.end());
  std::vector<std::string> names;
  for (const int place : winning)
    names.push_back(count_of(names) < kMostNamed ? places.place_name(ui, place) : "…");
  names.resize(std::min(count_of(names), kMostNamed + 1));
  const std::string title = ui.say(concat({"variant.", name}));
  std::string text = concat({title, ": ", names.empty() ? ui.say("variant.none") : join(names, ", "), "."});
  ui.describe(concat({"rule/", name}), Role::image, text, rect);
  label(ui, rect.cut_top(kStrong.line_height(), 4), title, kStrong, ui.theme.ink);
  places.draw_places(ui, rect, picture.winning, places.limits().compared);
  return text;
}

std::string DuelExplorer::figure(Ui& ui, Rect stage) {
  if (tool() != rule_tool_) return own_figure(ui, stage);
  if (pictures_.empty()) pictures_.push_back(picture_of(Variant(game_, {})));
  if (pictures_.size() == 1) pictures_.push_back(picture_of(variant_));
  const Rect area = inside_stage(stage);
  const bool is_wide = area.w >= area.h;
  const auto half = [&](int index) {
    return is_wide ? area.column(index, 2, kPadding) : area.row(index, 2, kSmallGap);
  };
  draw(ui, half(0), "standard", pictures_[0]);
  const std::string own = draw(ui, half(1), "own", pictures_[1]);
  return variant_.is_standard()                                     ? ""
         : pictures_[0].winning.all() == pictures_[1].winning.all() ? ui.say("variant.same")
                                                                    : own;
}

void DuelExplorer::controls(Ui& ui, Flow& flow) {
  if (tool() != rule_tool_) return own_controls(ui, flow);
  if (const std::optional<Variant> changed = variant_.show(ui, flow, "rule")) {
    variant_ = *changed;
    pictures_.pop_back();
  }
  if (flow.button({"rule/play", ui.say("variant.play")})) {
    Link link = variant_.link();
    kSeed.write(link, ui.host.fresh_seed());
    kFresh.write(link, true);
    ui.navigate(link);
  }
}

void DuelExplorer::introduce(Ui& ui, Flow& flow, const std::string& key, Font font) const {
  const std::string own = concat({key, ".own"});
  const bool follows = !variant().is_standard() && ui.catalogue.has(own);
  if (!variant().is_standard() && tool() != rule_tool_)
    flow.prompt(follows ? ui.say("variant.followed", {{"rule", variant().sentence(ui)}})
                        : ui.say("variant.ignored"));
  flow.text(variant().say(ui, Phrase(follows ? own : key)), font);
}

}  // namespace kavics
