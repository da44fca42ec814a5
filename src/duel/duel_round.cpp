#include "duel/duel_round.h"

namespace kavics {
namespace {

class NewDuel final : public NewGame {
 public:
  explicit NewDuel(Duel duel) : duel_(std::move(duel)) {}

  void show_settings(Ui& ui, Flow& flow) override {
    flow.caption(ui.say("variant.title"));
    if (const std::optional<Variant> changed = duel_.board->variant().show(ui, flow, "setup")) {
      Link link = duel_.board->link();
      changed->write(link);
      Fields fields(link);
      std::unique_ptr<Board> board = duel_.open(fields);
      refusal_ = fields.problem();
      if (!refusal_) duel_.board = std::move(board);
    }
    if (refusal_) flow.alert(duel_.board->explain(ui, *refusal_));
    duel_.board->rule_settings(ui, flow);
    const std::string before = duel_.board->link().text();
    duel_.board->settings(ui, flow);
    if (duel_.board->link().text() != before) refusal_.reset();
    if (flow.button({"setup/random", ui.say("setup.random")})) {
      Random random(ui.host.fresh_seed());
      duel_.board->shuffle(random);
    }
    seating_settings(flow, duel_.seating, "setup.you");
  }

  bool show_stage(Ui& ui, Rect stage) override {
    DuelScene{duel_.board.get(), Mode::setting}.show(ui, stage);
    return true;
  }

  std::unique_ptr<Round> start() override { return std::make_unique<DuelRound>(std::move(duel_)); }

 private:
  Duel duel_;
  // Why the rule could not be changed.
  Problem refusal_;
};

}  // namespace

DuelRound::DuelRound(const Opening& opening, OpenBoard open)
    : duel_{open, open(opening.fields), read_seating(opening.fields), opening.seed} {
  Fields& fields = opening.fields;
  const std::string marks = kMarks.read_text(fields);
  if (const auto bad = read_marks(marks, '.', *duel_.board, marks_))
    fields.refuse(Phrase("duel.bad_mark", {{"value", excerpt(*bad)}}));
  // Released links to a challenge leave their opponent unsaid.
  if (fields.has("challenge")) duel_.seating.opponent = Opponent::perfect;
  fields.replay([this](std::string_view move) { return match().play(move); });
}

void DuelRound::save(Link& link) const {
  duel_.board->save(link);
  save_seating(link, duel_.seating, duel_.seed);
  link.set_moves(match().moves());
  write_if_room(link, kMarks, join_numbers(marks_.all(), "."));
}

Outcome DuelRound::outcome() const {
  return Outcome::between(duel_.seating, match().is_over() ? std::optional(match().winner()) : std::nullopt);
}

std::unique_ptr<NewGame> DuelRound::new_game(uint32_t seed) const {
  Duel next = duel_.restarted();
  next.seed = seed;
  return std::make_unique<NewDuel>(std::move(next));
}

Problem DuelRound::play(std::string_view move) {
  if (Problem problem = match().play(move)) return problem;
  review_.reset();
  return std::nullopt;
}

void DuelRound::go_on() { duel_.reply(); }

void DuelRound::settle() {
  Round::settle();
  ++arrivals_;
}

Round::Moves DuelRound::take_back() {
  const int turn = duel_.seating.turn_before(match().ply());
  Moves taken;
  for (int ply = turn + 1; ply <= match().ply(); ++ply) taken.push_back(match().move_text(ply));
  match().seek(turn);
  return taken;
}

Upshot DuelRound::press(std::string_view id, uint32_t /*seed*/) {
  if (review_) {
    const int plies = id == "review/confirm" ? match().ply() - review_->ply_to_retry() : 0;
    if (!review_->press(id)) review_.reset();
    return {.undos = duel_.seating.two_people() ? plies : (plies + 1) / 2};
  }
  if (id == kOpenReview) review_.emplace(duel_);
  if (id == "pebbles") *duel_.board->pebble_form() ^= true;
  if (id == "go-second") duel_.seating.you = Side::second;
  return {.has_changed = id == "go-second"};
}

Scene DuelRound::scene() const {
  if (review_) return review_->scene();
  DuelScene scene = duel_.scene(hint_step() > 0 ? clues_ : Clues());
  scene.marks = marks_;
  scene.arrivals = arrivals_;
  return scene;
}

std::string DuelRound::ending(const Catalogue& strings) const {
  if (duel_.person_has_won()) return strings.say("play.won_in", {{"count", match().ply()}});
  if (!can_undo()) return strings.say("play.lost_at_once");
  return strings.say(mistakes(match(), duel_.seating).empty() ? "play.lost_anyway" : "play.lost");
}

Prompt DuelRound::describe(const Catalogue& strings) const {
  using Weight = Offer::Weight;
  const Seating seating = duel_.seating;
  const bool is_over = match().is_over();
  if (review_) return review_->prompt(strings, true);
  if (is_over && match().ply() == 0)
    return {.lead = strings.say("play.no_game"), .text = strings.say("play.no_move"), .has_new_game = true};

  Prompt prompt = is_over ? end_prompt(strings, seating, match().winner())
                          : turn_prompt(strings, seating, match().mover());
  prompt.news = duel_.news(strings);
  prompt.is_pebble_trapped = duel_.is_computer_trapped();
  prompt.text = is_over                   ? ending(strings)
                : duel_.is_computer_due() ? strings.say("play.thinking")
                                          : duel_.board->prompt(strings);
  if (match().ply() == 0 && !seating.two_people() && seating.you == Side::first)
    prompt.offers.push_back({"go-second", strings.say("play.go_second")});
  if (is_over && situation.offers_hints) {
    prompt.offers.push_back({std::string(kOpenReview), strings.say("review.title"),
                             duel_.person_has_won() ? Weight::plain : Weight::next});
  }
  if (const bool* pebbles = duel_.board->pebble_form())
    prompt.offers.push_back(
        {.id = "pebbles", .label = strings.say("play.pebbles"), .weight = Weight::menu, .on = *pebbles});
  return prompt;
}

Log DuelRound::log(const Catalogue& strings) const {
  Log log{strings.say("play.moves")};
  // Only once the game is over, or it would be a hint.
  const bool shows_slips = match().is_over();
  for (int ply = 1; ply <= match().ply(); ++ply) {
    const Side side = mover_at(ply - 1);
    const bool is_slip = shows_slips && duel_.seating.is_person(side) && throws_away_win(match(), ply);
    log.lines.push_back({side, player_name(strings, duel_.seating, side),
                         duel_.board->move_name(strings, match().move_text(ply)),
                         is_slip ? strings.say("review.slip") : ""});
  }
  return log;
}

}  // namespace kavics
