#include "duel/tasks/duel_task.h"

#include "play/seating.h"
#include "ui/widgets/icon.h"

namespace kavics {
namespace {

// A move that is no action reaches the task as a press of this and the move.
constexpr std::string_view kTrialMove = "trial/";

constexpr Key kKnownUpTo = Key::number("known", Key::Role::start, 0, 0, 0).quiet();
constexpr Key kTurns = Key::number("turns", Key::Role::start, 0, 100, 0);
constexpr Key kOdds = Key::number("odds", Key::Role::start, 0, 100, 0);
constexpr Key kWinner = Key::choice("winner", Key::Role::start, kSideWords);

// The winner's moves, when both sides play as the perfect computer would.
int turns_to_win(const Duel& duel) {
  AnyMatch& match = duel.match();
  int turns = 0;
  for (; !match.is_over(); match.play(match.reply(Opponent::perfect, duel.seed)))
    turns += match.is_lost_at(match.ply()) ? 0 : 1;
  match.seek(0);
  return turns;
}

bool has_odds(const Duel& duel, int odds) {
  const std::vector<std::string> winning = winning_moves(duel.match());
  return count_of(winning) * odds <= count_of(duel.match().prospects()) &&
         std::ranges::count(winning, duel.board->greedy_move()) == 0;
}

// A star or a cross, in the corner that boards use least. The queen can only begin there.
void draw_standing(Ui& ui, Rect stage, const Board& board, bool is_winning) {
  const float radius = std::clamp(stage.shorter() / 17, 22.f, 34.f);
  const Point at = (board.is_square() ? stage.square() : stage).at(1, 0) + Point{-1, 1} * (radius + 3);
  if (!is_winning) return wrong_sign(ui, at, radius * ease_back(ui.motion.appear("duel/wrong", kGentle)));
  ui.paint.disc(at, radius + 1.5f, kWhite);
  ui.paint.disc(at, radius, kTeal);
  star(ui, at, radius * 0.75f, kGold);
}

}  // namespace

Action TrialScene::show(Ui& ui, Rect stage) const {
  // In the first part a move is seen to be right or wrong at once. The trial of a mark has no move to blame.
  const bool is_judged = game.is_plain && game.limit == 0;
  DuelScene shown = game;
  if (is_judged) shown.clues.slip = slip;
  const Action move = shown.show(ui, stage);
  if (is_judged) draw_standing(ui, stage, *game.board, slip == 0);
  return move ? Action::press(concat({kTrialMove, move.text})) : move;
}

void refuse_start(const Posing& posing, const Duel& duel, std::string_view key) {
  const std::string link = duel.board->link().text();
  posing.fields.refuse(Phrase(key, {{"start", std::string_view(link).substr(link.find('?') + 1)}}));
}

void refuse_variant(const Posing& posing, Keys keys) {
  const Variant variant(posing.fields.link(), keys);
  for (const auto& [key, value] : variant.link().fields)
    posing.fields.refuse(
        Phrase("task.standard_only", {{"key", key}, {"value", excerpt(value)}, {"kind", posing.kind}}));
}

void DuelTask::read_known(const Posing& posing, int most) {
  known_limit_ = kKnownUpTo.within(0, most).read(posing.fields);
  if (known_limit_ > 0 && !posing.fields.problem()) known_ = duel_.winning_places(known_limit_);
}

void DuelTask::refuse_unwanted(const Posing& posing) const {
  Fields& fields = posing.fields;
  const int turns = kTurns.read(fields);
  const int odds = kOdds.read(fields);
  const bool wants_second = kWinner.read<bool>(fields);
  if (fields.problem()) return;
  if ((kWinner.is_in(fields) && wants_second != match().is_lost_at(0)) ||
      (odds > 0 && !has_odds(duel_, odds)) || (turns > 0 && turns != turns_to_win(duel_)))
    refuse_start(posing, duel_, "task.unwanted");
}

void DuelTask::save_question(Link& link) const {
  duel_.board->save(link);
  kKnownUpTo.write(link, known_limit_);
}

DuelScene DuelTask::dressed(DuelScene scene) const {
  if (hint_step() > 0) scene.clues = clues_;
  scene.known = known_;
  scene.is_plain = is_in_first_part();
  return scene;
}

// A trial begins with a sentence to read.
float DuelTask::pause() const {
  if (!on_show().is_computer_due()) return 0;
  return trial_ && trial_->duel.match().ply() == trial_->first_ply ? 2 * kThinkingPause : kThinkingPause;
}

std::string DuelTask::feedback(const Catalogue& strings) const {
  if (!trial_) return remark(strings);
  const AnyMatch& played = trial_->duel.match();
  if (is_in_first_part()) return brief(strings, played.is_over() ? "lost" : trial_->brief);
  const std::string_view ending = !played.is_over()                  ? ""
                                  : played.ply() > trial_->first_ply ? ".over"
                                                                     : ".stuck";
  const std::string tried = trial_->place
                                ? duel_.board->place_name(strings, *trial_->place)
                                : duel_.board->move_name(strings, played.move_text(trial_->first_ply));
  return say_own(strings, concat({trial_->words, ending}), {{"place", tried}, {"move", tried}});
}

Prompt DuelTask::describe(const Catalogue& strings) const {
  Prompt prompt = Task::describe(strings);
  prompt.is_pebble_trapped = pause() > 0 && duel_.is_computer_trapped();
  if (trial_) prompt.tone = Tone::miss;
  if (trial_ || shows_position()) prompt.news = on_show().news(strings);
  // In the first part only the board shows how to move, and a screen reader cannot see it.
  if (is_in_first_part() && shows_position() && actions().empty())
    prompt.news = concat({prompt.news, " ", duel_.board->prompt(strings)});
  return prompt;
}

std::string DuelTask::question(const Catalogue& strings) const {
  const bool is_plain = duel_.board->variant().is_standard() || states_rule() || is_in_first_part();
  if (is_plain) return ask(strings);
  // An invented rule may be too long for the line, so its board has a short form. Rules has all of it.
  constexpr int kLongestRule = 110;
  const std::string rule = duel_.rule(strings);
  const bool is_shortened = letters_in(rule) > kLongestRule && strings.has(concat({game(), ".prompt.own"}));
  return concat({is_shortened ? duel_.board->prompt(strings) : rule, " ", ask(strings)});
}

std::string DuelTask::nudge(const Catalogue& strings, int step) const {
  if (is_in_first_part())
    return brief(strings, clues_.is_win_in_reach ? "in_reach" : step == 1 ? "look" : "idea");
  const std::string own = concat({game(), ".task.idea"});
  return step == 2 && duel_.board->has_usual_pattern() && strings.has(own) ? strings.say(own)
                                                                           : duel_.hint(strings, step, {});
}

Result<Task::Mark> DuelTask::mark(std::string_view action) {
  std::optional<Trial> before = std::exchange(trial_, std::nullopt);
  Result<Mark> marked = judge(action);
  if (!marked) trial_ = std::move(before);
  return marked;
}

Scene DuelTask::scene() const {
  if (!trial_) return own_scene();
  DuelScene scene = dressed(trial_->duel.scene());
  scene.clues = trial_->duel.why_lost();
  dress_trial(scene);
  return TrialScene{scene, trial_->duel.slip()};
}

Offers DuelTask::offers(const Catalogue& strings) const {
  if (!trial_) return own_offers(strings);
  const bool is_lost = trial_->duel.match().is_over();
  return {again_offer(strings, is_lost ? Offer::Weight::next : Offer::Weight::main, Icon::undo)};
}

Upshot DuelTask::choose(std::string_view id) {
  if (id.starts_with(kTrialMove)) return {.refusal = on_show().match().play(id.substr(kTrialMove.size()))};
  if (!trial_) return own_choice(id);
  trial_.reset();
  return {};
}

Task::Mark DuelTask::play_out(const std::vector<std::string>& moves) {
  Duel duel = duel_.restarted();
  duel.match().replay(moves);
  duel.seating = {Opponent::perfect, other(duel.match().mover())};
  const bool is_last = std::ranges::any_of(duel.match().prospects(), &Prospect::wins_at_once);
  trial_ = Trial{std::move(duel), "task.loses", is_last ? "loses.at_once" : "loses"};
  return Mark::wrong;
}

Task::Mark DuelTask::play_out(int place, bool is_winning) {
  Duel duel = duel_.on_place(place);
  duel.seating = {Opponent::perfect, is_winning ? Side::first : Side::second};
  trial_ = Trial{std::move(duel), is_winning ? "task.mark.missed" : "task.mark.false",
                 is_winning ? "missed" : "false", place};
  return Mark::wrong;
}

}  // namespace kavics
