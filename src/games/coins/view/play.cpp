#include "games/coins/view/play.h"

#include "games/coins/view/glyphs.h"

namespace kavics::coins {

CoinsStage::CoinsStage(const Opening& opening)
    : round_{read_table(opening.fields), read_seating(opening.fields, kRole), opening.seed} {
  round_.restore(opening.fields);
  // Whoever opens the link may be the blindfolded one.
  handing_over_ = round_.seating().two_people() && round_.mover() == Side::second;
}

void CoinsStage::save(Link& link) const {
  save_table(round_.table(), link);
  save_seating(link, round_.seating(), round_.seed(), kRole);
  round_.save(link);
}

void CoinsStage::begin_turn() {
  chosen_ = 0;
  ending_.reset();
  replay_.reset();
  handing_over_ = round_.seating().two_people() && round_.ply() > 0;
}

bool CoinsStage::is_blind_turn() const {
  return !round_.winner() && !handing_over_ && round_.mover() == Side::first && has_hints();
}

Problem CoinsStage::play(std::string_view move) {
  if (Problem problem = round_.play(move)) return problem;
  begin_turn();
  // A blindfolded player has nothing to wait for: the film shows the turn after the flip.
  if (round_.mover() == Side::second) settle();
  return std::nullopt;
}

Playable::Moves CoinsStage::take_back() {
  Moves taken = round_.take_back();
  begin_turn();
  return taken;
}

std::unique_ptr<Playable> CoinsStage::another(uint32_t seed) const {
  return std::make_unique<CoinsStage>(Round(round_.table(), round_.seating(), seed));
}

std::vector<std::string> CoinsStage::rules(const Ui& ui, std::string_view /*game*/) const {
  std::vector<std::string> all = table_rules(ui, round_.table());
  all.push_back(ui.say("coins.rules.4"));
  return all;
}

void CoinsStage::settings(Ui& ui, Flow& flow) {
  Table table = round_.table();
  Seating seating = round_.seating();
  table_settings(ui, flow, table);
  seating_settings(flow, seating, "coins.setup.you", kRoleWords);
  if (!seating.is_person(Side::first)) {
    flow.note(ui.say(round_.prospect() == Prospect::sure ? "coins.setup.lay" : "coins.setup.lay_luck"));
  } else if (!seating.two_people()) {
    flow.note(ui.say(seating.opponent == Opponent::perfect ? "coins.perfect_before" : "coins.real_coins"));
  }
  if (table != round_.table() || seating != round_.seating()) round_ = Round(table, seating, round_.seed());
}

}  // namespace kavics::coins
