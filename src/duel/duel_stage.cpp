#include "duel/duel_stage.h"

namespace kavics {

DuelStage::DuelStage(const Opening& opening, OpenBoard open)
    : duel_{open, open(opening.fields), read_seating(opening.fields), opening.seed},
      run_(Run::read(opening)) {
  Fields& fields = opening.fields;
  if (const GuessSpace* space = duel_.board->guess_space()) {
    marks_ = read_marks(fields, *space);
    if (const int place = kTrial.read(fields); space->is_place(place)) refuted_ = place;
  }
  if (run_) {
    duel_.seating.opponent = Opponent::perfect;
    // Marks that have been checked are hints.
    marks_ = {};
  }
  fields.replay([this](std::string_view move) { return match().play(move); });
}

void DuelStage::save(Link& link) const {
  duel_.board->parameters().save(link);
  save_seating(link, duel_.seating, duel_.seed);
  if (run_) run_->save(link);
  if (refuted_) kTrial.write(link, *refuted_);
  link.set_moves(match().moves());
  save_marks(marks_, link);
}

Outcome DuelStage::outcome() const {
  return Outcome::between(duel_.seating, match().is_over() ? std::optional(match().winner()) : std::nullopt);
}

bool DuelStage::has_work() const {
  return match().ply() > 0 || !marks_.all().empty() || (run_ && run_->wins > 0);
}

Problem DuelStage::play(std::string_view move) {
  if (Problem problem = match().play(move)) return problem;
  review_.reset();
  guess_.reset();
  return std::nullopt;
}

// A trial begins with a sentence to read.
float DuelStage::pause() const {
  if (!duel_.is_computer_due()) return 0;
  return refuted_ && match().ply() == 0 ? 2 * kThinkingPause : kThinkingPause;
}

void DuelStage::go_on() {
  if (!is_busy()) match().play(match().reply(duel_.seating.opponent, duel_.seed));
}

void DuelStage::settle() {
  Playable::settle();
  arrived_ = true;
}

Playable::Moves DuelStage::take_back() {
  const int turn = duel_.seating.turn_before(match().ply());
  Moves taken;
  for (int ply = turn + 1; ply <= match().ply(); ++ply) taken.push_back(match().move_text(ply));
  match().seek(turn);
  return taken;
}

std::optional<Award> DuelStage::earn(const Storage& /*stored*/) {
  if (!run_ || !run_->is_last_game() || run_->is_borrowed || !duel_.person_has_won()) return std::nullopt;
  return Award{achievement_key(duel_.board->game()), "1"};
}

std::unique_ptr<Playable> DuelStage::another(uint32_t seed) const {
  auto next = std::make_unique<DuelStage>(duel_.restarted());
  next->duel_.seed = seed;
  next->marks_ = marks_;
  return next;
}

void DuelStage::settings(Ui& ui, Flow& flow) {
  const GuessSpace* space = duel_.board->guess_space();
  const int topic = space ? space->topic() : 0;
  duel_.board->parameters().settings(ui, flow);
  if (flow.button({"setup/random", ui.say("setup.random")})) {
    Random random(ui.host.fresh_seed());
    duel_.board->parameters().shuffle(random, false);
  }
  if (space && space->topic() != topic) marks_ = {};
  seating_settings(flow, duel_.seating, "setup.you");
}

void DuelStage::show(Ui& ui, Rect stage, PlayContext& play) {
  const Mode mode = match().is_over() || duel_.is_computer_due() ? Mode::watching : Mode::moving;
  if (play.hint < hint_steps() || play.hint == 0) advice_ = {};
  const std::string move =
      duel_.board->show(ui, {stage, mode, &marks_, advice_.moves, std::exchange(arrived_, false)});
  if (!move.empty() && mode == Mode::moving) play.play(move);
}

bool DuelStage::show_draft(Ui& ui, Rect stage) {
  Marks none;
  duel_.board->show(ui, {stage, Mode::setting, &none});
  return true;
}

Stage::OwnSheet DuelStage::own_sheet() const {
  return review_ ? OwnSheet::tall : guess_ ? OwnSheet::low : OwnSheet::none;
}

void DuelStage::show_own_sheet(Ui& ui, const Panel& panel, PlayContext& play) {
  if (review_) return show_review(ui, panel, play);
  if (!guess_) return;
  const Guess::Answer answer = guess_->show(ui, panel, duel_, marks_, play.record);
  if (answer == Guess::Answer::refuted) play.trial = trial_on(guess_->wrong());
  if (answer == Guess::Answer::closed) guess_.reset();
}

void DuelStage::show_review(Ui& ui, const Panel& panel, PlayContext& play) {
  const Review::Answer answer = review_->show(ui, panel, duel_, marks_);
  if (answer == Review::Answer::try_again) {
    // A second try is practice, and no longer counts.
    run_.reset();
    const int plies = match().ply() - review_->ply_to_retry();
    play.undo(duel_.seating.two_people() ? plies : (plies + 1) / 2);
  }
  if (answer != Review::Answer::open) review_.reset();
}

// The pupil has said that whoever moves here can win, so the pupil has just moved here.
Link DuelStage::trial_on(int place) const {
  Link link = duel_.start();
  duel_.board->guess_space()->start_on(place, link);
  save_seating(link, {Opponent::perfect, Side::second}, duel_.seed);
  kTrial.write(link, place);
  save_marks(marks_, link);
  return link;
}

}  // namespace kavics
