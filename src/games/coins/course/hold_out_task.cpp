#include "games/coins/course/hold_out_task.h"

#include "course/tally.h"
#include "games/coins/model/escape.h"
#include "games/coins/model/round.h"
#include "games/coins/view/turning.h"

namespace kavics::coins {
namespace {

constexpr Key kRounds = Key::number("rounds", Key::Role::rule, 3, 20, 10);

}  // namespace

HoldOutTask::HoldOutTask(const Posing& posing)
    : CoinsTask(posing, kMostCoins), rounds_(kRounds.read(posing.fields)), refuge_(knowledge_.refuge()) {
  if (refuge_ == 0) {
    posing.fields.refuse(Phrase("coins.task.no_escape", {{"n", table().n}}));
    return;
  }
  if (kLaid.is_in(posing.fields)) {
    const std::string text = kLaid.read_text(posing.fields);
    story_.start = table().read(text).value_or(0);
    if ((knowledge_.only(story_.start) & refuge_) == 0)
      posing.fields.refuse(Phrase("coins.task.bad_start", {{"value", excerpt(text)}, {"n", table().n}}));
  }
  Random random(seed());
  while ((knowledge_.only(story_.start) & refuge_) == 0) story_.start = random.below(table().all() + 1);
  story_ = new_game();
}

void HoldOutTask::save_question(Link& link) const {
  save_table(table(), link);
  kLaid.write_text(link, table().write(story_.start));
  kRounds.write(link, rounds_);
}

Coins HoldOutTask::coming_flip(const Story& story) const {
  Random random(seed(), flips_in(story) + 1);
  return peeking_flip(knowledge_, refuge_, story.end(table()), random);
}

void HoldOutTask::turn(Story& story, int steps) const {
  const Coins flip = coming_flip(story);
  story.moves.push_back(steps);
  story.moves.push_back(flip);
}

// Inside the refuge the first safe turn will do. Outside it the end is a few flips away, so all are tried.
bool HoldOutTask::survive(Story& story) const {
  const Coins coins = story.end(table());
  if (table().is_won(coins)) return false;
  if (flips_in(story) == rounds_) return true;
  const bool is_safe = (knowledge_.only(coins) & refuge_) != 0;
  for (const int steps :
       knowledge_.dodges(coins, coming_flip(story), is_safe ? refuge_ : knowledge_.at_start())) {
    Story longer = story;
    turn(longer, steps);
    if (!survive(longer)) continue;
    story = longer;
    return true;
  }
  return false;
}

Task::Actions HoldOutTask::solution() const {
  Story story = story_;
  size_t from = story.moves.size();
  Actions actions;
  if (!survive(story)) {
    // A game that cannot be saved is played to its end, and then a new one is begun.
    for (; !table().is_won(story.end(table())); turn(story, 0)) actions.emplace_back("t0");
    story = new_game();
    from = story.moves.size();
    survive(story);
  }
  for (; from < story.moves.size(); from += 2) actions.push_back(concat({"t", story.moves[from]}));
  return actions;
}

void HoldOutTask::restart() {
  story_ = new_game();
  film_ = {};
}

Result<Task::Mark> HoldOutTask::act(std::string_view action) {
  const Result<int> steps = table().read_turn(action);
  if (!steps) return steps.problem();
  if (is_lost()) restart();
  turn(story_, *steps);
  is_ending_ = is_lost() || flips_in(story_) == rounds_;
  return !is_ending_ ? Mark::step : is_lost() ? Mark::wrong : Mark::right;
}

std::string HoldOutTask::feedback(const Ui& ui) const {
  if (is_ending_) return {};
  if (is_solved()) return say(ui, "right", {{"count", rounds_}});
  if (!is_lost()) return {};
  const Downfall downfall = downfall_of(knowledge_, story_);
  return say(ui, downfall.turn == flips_in(story_) ? "caught" : "trapped",
             {{"number", downfall.turn}, {"turn", name_of(ui, concat({"t", downfall.safe_steps}))}});
}

std::string HoldOutTask::name_of(const Ui& ui, std::string_view action) const {
  const Result<int> steps = table().read_turn(action);
  return say(ui, "steps", {{"count", steps ? *steps : 0}});
}

std::string HoldOutTask::answer(const Ui& ui) const {
  Story story = is_lost() || is_solved() ? new_game() : story_;
  const size_t next = story.moves.size();
  if (!survive(story)) return say(ui, "too_late");
  return say(ui, is_lost() ? "answer_again" : "answer",
             {{"turn", name_of(ui, concat({"t", story.moves[next]}))}});
}

std::string HoldOutTask::hint(const Ui& ui, int step) const {
  const bool has_traps = refuge_ != knowledge_.at_start();
  return step == 1 ? say(ui, has_traps ? "hint_traps" : "hint") : answer(ui);
}

std::vector<Button> HoldOutTask::buttons(const Ui& ui) const {
  if (!is_lost() || is_ending_) return {};
  return {again_button(ui)};
}

std::string HoldOutTask::press(Ui& ui, std::string_view /*id*/) {
  restart();
  ui.focus("coins/turns");
  return {};
}

std::string HoldOutTask::show(Ui& ui, Rect stage, int /*hint*/) {
  card(ui, stage, kFelt);
  const Ui::Group group(ui, {"stage", Role::group, say(ui, "title"), stage});
  const bool is_on = !is_lost() && !is_solved();
  const Coins coming = is_on ? coming_flip(story_) : 0;
  const int survived = flips_in(story_) - (is_lost() ? 1 : 0);
  std::string news = say(ui, "tally", {{"done", survived}, {"all", rounds_}});
  if (is_on) {
    news += " " + ui.say("coins.coming", {{"faces", face_names(ui, table(), story_.end(table()))},
                                          {"corners", corner_names(ui, table(), coming)}});
  }
  Rect room = inside_stage(stage);
  show_tally(ui, room.cut_top(kTallyHeight), survived, rounds_, news);
  const std::optional<int> steps = show_turning(ui, room, table(), story_, film_, coming, is_on);
  return steps ? concat({"t", *steps}) : "";
}

}  // namespace kavics::coins
