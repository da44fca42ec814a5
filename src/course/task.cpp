#include "course/task.h"

namespace kavics {

Problem Task::play(std::string_view action) {
  if (is_solved_) return Phrase("task.after_end", {{"move", excerpt(action)}});
  settle();
  const std::string text = lower_case(action);
  const Result<Mark> marked = mark(text);
  if (!marked) return marked.problem();
  if (*marked == Mark::wrong && wrong_answers_++ == 0) first_slip_ = count_of(actions_);
  is_solved_ = *marked == Mark::right;
  has_missed_ = *marked == Mark::wrong;
  actions_.push_back(text);
  return std::nullopt;
}

void Task::solve() {
  settle();
  if (is_solved_) return;
  for (const std::string& action : solution()) take(action);
  settle();
}

bool Task::edit(std::string_view text) {
  if (is_solved_) return false;
  const std::string before = draft();
  has_missed_ = false;
  change(text);
  return draft() != before;
}

Link Task::link() const {
  Link whole{game_, "task"};
  kKind.write_text(whole, kind_);
  save_question(whole);
  kSeed.write(whole, seed_);
  return whole;
}

void Task::save_work(Link& link) const {
  link.set_moves(actions_);
  if (!is_solved_) kDraft.write_text(link, draft());
}

void Task::restore_work(Fields& fields) {
  fields.replay([this](std::string_view action) { return take(action); });
  settle();
  const std::string text = kDraft.read_text(fields);
  if (text.empty() || fields.problem()) return;
  if (is_solved_ || !restore_draft(text)) fields.refuse(Phrase("task.bad_draft", {{"value", excerpt(text)}}));
}

std::string Task::say(const Catalogue& strings, std::string_view name, Arguments arguments) const {
  return say_own(strings, concat({"task.", kind_, ".", name}), arguments);
}

std::string Task::say_own(const Catalogue& strings, std::string_view key, Arguments arguments) const {
  const std::string own = concat({game_, ".", key});
  return strings.say(strings.has(own) ? own : key, arguments);
}

Offer check_offer(const Catalogue& strings, std::string action) {
  return {"task/check",    strings.say("task.check"), Offer::Weight::main,
          !action.empty(), std::move(action),         Icon::check};
}

Offer again_offer(const Catalogue& strings, Offer::Weight weight, Icon icon) {
  return {.id = "task/again", .label = strings.say("task.again"), .weight = weight, .icon = icon};
}

}  // namespace kavics
