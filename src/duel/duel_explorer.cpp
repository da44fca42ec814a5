#include "duel/duel_explorer.h"

#include "ui/widgets/panel.h"

namespace kavics {
namespace {

int usual_tool(const Start& start, Words tools) {
  const bool is_standard = Variant(start.fields.link(), start.view.keys).is_standard();
  return is_standard && !start.fields.has("guess") ? 0 : count_of(tools) - 1;
}

}  // namespace

DuelExplorer::DuelExplorer(const Start& start, Words tools, OpenBoard open, Link game)
    : Explorer(start, tools, usual_tool(start, tools), "tool", "rule"),
      guess_tool_(count_of(tools) - 1),
      open_(open),
      game_(std::move(game)),
      keys_(start.view.keys),
      variant_(start.fields.link(), keys_),
      offers_games_(start.frame != Frame::item) {
  game_.game = start.game.id;
  game_.view = "play";
  const Link link = this->game();
  Fields fields(link);
  open_(fields);
  if (fields.problem()) start.fields.refuse(*fields.problem());
}

void DuelExplorer::finish_opening(const Start& start, Host& /*host*/) {
  if (!start.fields.problem()) guess_.open(start.fields, truth_of(game()), start.game.id);
}

void DuelExplorer::set_rule(const Key& key, std::string_view value) {
  Link link = variant_.link();
  key.write_text(link, value);
  variant_ = Variant(link, keys_);
}

void DuelExplorer::save_settings(Link& link) const {
  save_own(link);
  variant_.write(link);
  guess_.save(link);
}

void DuelExplorer::report(Report& report) const {
  if (is_guessing()) report.extras.raw("guess", guess_.state());
}

Link DuelExplorer::game() const {
  Link link = game_;
  variant_.write(link);
  return link;
}

std::string DuelExplorer::figure(Ui& ui, Rect stage) {
  const Rect area = inside_stage(stage);
  return is_guessing() ? guess_.figure(ui, area) : own_figure(ui, area);
}

void DuelExplorer::controls(Ui& ui, Flow& flow) {
  if (!is_guessing()) return own_controls(ui, flow);
  guess_.controls(ui, flow, offers_games_);
  flow.row(0, kSmallGap);
  const std::optional<Variant> changed = variant_.show(ui, flow, "rule");
  if (changed) variant_ = *changed;
  if (rule_controls(ui, flow) || changed) aim_guess();
  if (offers_games_ && flow.button({"rule/play", ui.say("variant.play")})) {
    Link link = variant_.link();
    kSeed.write(link, ui.host.fresh_seed());
    kFresh.write(link, true);
    ui.navigate(link);
  }
  offer_questions(ui, flow);
}

void DuelExplorer::introduce(Ui& ui, Flow& flow, const std::string& key, Font font) const {
  // The verdict on a law takes the place of the introduction.
  if (is_guessing() && guess_.has_law()) return;
  const std::string own = concat({key, ".own"});
  const bool follows = !variant().is_standard() && ui.catalogue.has(own);
  if (!variant().is_standard() && !is_guessing())
    flow.prompt(follows ? ui.say("variant.followed", {{"rule", variant().sentence(ui)}})
                        : ui.say("variant.ignored"));
  flow.text(variant().say(ui, Phrase(follows ? own : key)), font);
}

// First her own law, and then the reason for it, which Why has only for the standard rule.
void DuelExplorer::lead_on(Ui& ui, Rect room) {
  if (!is_guessing()) {
    if (offer(ui, room, "guess.onwards", {"explore/guess", ui.say("guess.onwards.go")}))
      pick_tool(ui, guess_tool_);
  } else if (guess_.has_survived() && variant_.is_standard()) {
    Explorer::lead_on(ui, room);
  }
}

}  // namespace kavics
