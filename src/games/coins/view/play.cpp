#include "games/coins/view/play.h"

#include "games/coins/view/glyphs.h"
#include "ui/widgets/seating.h"
#include "ui/widgets/sheet.h"

namespace kavics::coins {
namespace {

constexpr float kLentHeight = 74;

Round read_round(const Start& start) {
  const Table table = read_table(start.fields);
  Round round(table, start.seating(kRoleWords), start.seed);
  round.restore(start.fields);
  return round;
}

}  // namespace

CoinsPlay::CoinsPlay(const Start& start) : round_(read_round(start)), hints_(start.hints) {
  // Whoever opens the link may be the blindfolded one.
  handing_over_ = round_.seating().two_people() && round_.mover() == Side::second;
}

void CoinsPlay::save(Link& link) const {
  save_table(round_.table(), link);
  save_seating(link, round_.seating(), round_.seed(), kRoleWords);
  round_.save(link);
}

void CoinsPlay::report(Report& report) const {
  report.moves = round_.public_moves();
  if (const auto winner = round_.winner()) report.finish(*winner);
}

void CoinsPlay::begin_turn() {
  chosen_ = 0;
  hint_step_ = 0;
  ending_.reset();
  replay_.reset();
  draft_.reset();
  handing_over_ = round_.seating().two_people() && round_.ply() > 0;
}

Problem CoinsPlay::play(std::string_view move) {
  if (round_.is_computer_due()) return Phrase("move.not_your_turn", {{"move", excerpt(move)}});
  Problem problem = round_.play(move);
  if (problem) return problem;
  begin_turn();
  // A blindfolded player has nothing to wait for: the film shows the turn after the flip.
  if (round_.mover() == Side::second) settle();
  return std::nullopt;
}

void CoinsPlay::settle() {
  if (round_.is_computer_due()) round_.reply();
}

void CoinsPlay::show(Ui& ui, Rect area) {
  const float pause = kThinkingPause + kSlow;
  if (round_.is_computer_due() && ui.motion.waited(concat({"thinking/", round_.ply()}), pause))
    round_.reply();

  Panel panel(ui, area, draft_ || rules_open_);
  card(ui, panel.stage(), kFelt);
  if (draft_) {
    show_setup(ui, panel);
    return;
  }
  Rect stage = panel.stage();
  // Patterns that were asked for must be seen, even at the table's cost.
  const bool lends_room = lacks_notes_ && wants_possible() && !rules_open_ && !round_.winner();
  const Rect lent = lends_room ? stage.cut_top(kLentHeight) : Rect{};
  show_stage(ui, stage);
  if (rules_open_) {
    rules_open_ = !rules_sheet(ui, panel.whole(), "coins");
    return;
  }
  panel.status(status(ui));
  show_buttons(ui, panel);
  const std::optional<Rect> body = panel.body();
  if (std::exchange(lacks_notes_, !body) != !body) ui.again();
  if (body) {
    show_notes(ui, *body);
  } else if (lends_room) {
    card(ui, lent, ui.theme.card);
    Flow flow(ui, "notes", ui.say("coins.still_possible"), lent);
    pattern_grid(ui, flow, round_.knowledge(), round_.belief(), true);
  }
}

}  // namespace kavics::coins
