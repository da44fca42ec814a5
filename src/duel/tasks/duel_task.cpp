#include "duel/tasks/duel_task.h"

#include "play/seating.h"

namespace kavics {
namespace {

// A move in a trial reaches the task as a press of this and the move.
constexpr std::string_view kTrialMove = "trial/";

struct TrialScene {
  Action show(Ui& ui, Rect stage) const {
    const Action move = game.show(ui, stage);
    return move ? Action::press(concat({kTrialMove, move.text})) : move;
  }

  DuelScene game;
};

}  // namespace

Duel posed_duel(const Posing& posing, OpenBoard open) {
  Duel duel{open, open(posing.fields), {Opponent::perfect, Side::first}, posing.seed};
  duel.match().solve();
  return duel;
}

void refuse_start(const Posing& posing, const Duel& duel, std::string_view key) {
  const std::string link = duel.start().text();
  posing.fields.refuse(Phrase(key, {{"start", std::string_view(link).substr(link.find('?') + 1)}}));
}

void refuse_variant(const Posing& posing, Keys keys) {
  const Variant variant(posing.fields.link(), keys);
  for (const auto& [key, value] : variant.link().fields)
    posing.fields.refuse(
        Phrase("task.standard_only", {{"key", key}, {"value", excerpt(value)}, {"kind", posing.kind}}));
}

// A trial begins with a sentence to read.
float DuelTask::pause() const {
  if (!trial_ || !trial_->duel.is_computer_due()) return 0;
  return trial_->duel.match().ply() == trial_->first_ply ? 2 * kThinkingPause : kThinkingPause;
}

std::string DuelTask::feedback(const Catalogue& strings) const {
  if (!trial_) return remark(strings);
  const AnyMatch& played = trial_->duel.match();
  return trial_->words(strings, !played.is_over()                  ? ""
                                : played.ply() > trial_->first_ply ? ".over"
                                                                   : ".stuck");
}

Prompt DuelTask::describe(const Catalogue& strings) const {
  Prompt prompt = Task::describe(strings);
  if (trial_ || shows_position()) prompt.news = (trial_ ? trial_->duel : duel_).news(strings);
  return prompt;
}

std::string DuelTask::question(const Catalogue& strings) const {
  const bool is_plain = duel_.board->variant().is_standard() || states_rule();
  return is_plain ? ask(strings) : concat({duel_.rule(strings), " ", ask(strings)});
}

std::string DuelTask::nudge(const Catalogue& strings, int step) const {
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

Scene DuelTask::scene() const { return trial_ ? Scene(TrialScene{trial_->duel.scene()}) : own_scene(); }

Offers DuelTask::offers(const Catalogue& strings) const {
  if (!trial_) return own_offers(strings);
  return {again_offer(strings, trial_->duel.match().is_over() ? Offer::Weight::next : Offer::Weight::main)};
}

Upshot DuelTask::choose(std::string_view id) {
  if (!trial_) return own_choice(id);
  if (id.starts_with(kTrialMove)) return {.refusal = trial_->duel.match().play(id.substr(kTrialMove.size()))};
  trial_.reset();
  return {};
}

Task::Mark DuelTask::play_out(const std::vector<std::string>& moves) {
  Duel duel = duel_.restarted();
  duel.match().solve();
  duel.match().replay(moves);
  duel.seating = {Opponent::perfect, other(duel.match().mover())};
  trial_ = Trial{
      std::move(duel), [this, move = moves.back()](const Catalogue& strings, std::string_view ending) {
        return strings.say(concat({"task.loses", ending}), {{"move", duel_.board->move_name(strings, move)}});
      }};
  return Mark::wrong;
}

Task::Mark DuelTask::play_out(int place, bool is_winning) {
  Duel duel = duel_.on_place(place);
  duel.seating = {Opponent::perfect, is_winning ? Side::first : Side::second};
  trial_ = Trial{
      std::move(duel), [this, place, is_winning](const Catalogue& strings, std::string_view ending) {
        const std::string general = concat({is_winning ? "task.mark.missed" : "task.mark.false", ending});
        const std::string own = concat({game(), ".", general});
        return strings.say(strings.has(own) ? own : general,
                           {{"place", duel_.board->places()->place_name(strings, place)}});
      }};
  return Mark::wrong;
}

}  // namespace kavics
