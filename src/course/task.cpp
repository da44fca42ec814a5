#include "course/task.h"

namespace kavics {

Problem Task::take(std::string_view action) {
  if (is_solved_) return Phrase("task.after_end", {{"move", excerpt(action)}});
  settle();
  const std::string text = lower_case(action);
  const Result<Mark> mark = act(text);
  if (!mark) return mark.problem();
  if (*mark == Mark::wrong && wrong_answers_++ == 0) first_slip_ = count_of(actions_);
  is_solved_ = *mark == Mark::right;
  actions_.push_back(text);
  return std::nullopt;
}

void Task::solve() {
  settle();
  if (is_solved_) return;
  for (const std::string& action : solution()) take(action);
  settle();
}

void Task::settle() {
  while (pause() > 0) go_on();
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

std::string Task::say(const Ui& ui, std::string_view name, Arguments arguments) const {
  const std::string general = concat({"task.", kind_, ".", name});
  const std::string own = concat({game_, ".", general});
  return ui.say(ui.catalogue.has(own) ? own : general, arguments);
}

Button check_button(const Ui& ui, bool enabled) {
  return {.id = "task/check", .label = ui.say("task.check"), .look = Look::primary, .enabled = enabled};
}

Button again_button(const Ui& ui, Look look) { return {"task/again", ui.say("task.again"), look}; }

}  // namespace kavics
