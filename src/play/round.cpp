#include "play/round.h"

namespace kavics {

Button Offer::button(Look plain) const {
  const bool is_gold = enabled && (weight == Weight::main || weight == Weight::next);
  return {id, label, is_gold ? Look::gold : plain, icon, enabled, on};
}

std::vector<Button> buttons_of(const Offers& offers, Look plain) {
  std::vector<Button> buttons;
  for (const Offer& offer : offers) {
    if (offer.weight != Offer::Weight::menu) buttons.push_back(offer.button(plain));
  }
  return buttons;
}

Action action_of(const Offers& offers, std::string_view id) {
  const auto found = std::ranges::find(offers, id, &Offer::id);
  return found == offers.end() ? Action() : found->action();
}

void Round::begin_turn() {
  if (!keeps_hint() || hint_steps() == 0) hint_step_ = 0;
  refusal_.reset();
  due_.reset();
}

Problem Round::take(std::string_view move) {
  if (Problem problem = play(move)) return problem;
  begin_turn();
  return std::nullopt;
}

Upshot Round::act(const Action& action) {
  if (!action) return {};
  Upshot upshot;
  if (action.kind == Action::Kind::move) {
    upshot.refusal = take(action.text);
    upshot.has_moved = !upshot.refusal;
  } else if (action.kind == Action::Kind::edit) {
    upshot.has_changed = edit(action.text);
  } else {
    upshot = press(action.text, action.seed);
    begin_turn();
  }
  refusal_ = upshot.refusal;
  return upshot;
}

Upshot Round::take_hint() {
  const bool was_covered = std::exchange(refusal_, std::nullopt) && hint_step_ > 0;
  if (!was_covered) hint_step_ = (hint_step_ + 1) % (hint_steps() + 1);
  if (was_covered || hint_step_ == 0) return {};
  give_hint(hint_step_);
  return {.is_help = true, .reveals = reveals(hint_step_)};
}

Round::Moves Round::undo() {
  Moves taken = take_back();
  begin_turn();
  return taken;
}

bool Round::tick(double now) {
  const bool is_due = due_ && now >= *due_ && pause() > 0;
  if (is_due) {
    go_on();
    begin_turn();
  }
  due_ = pause() > 0 ? std::optional(due_.value_or(now + pause())) : std::nullopt;
  return is_due;
}

void Round::settle() {
  while (pause() > 0 && !is_busy() && !is_race()) {
    go_on();
    begin_turn();
  }
}

Prompt Round::prompt(const Catalogue& strings) const {
  Prompt prompt = describe(strings);
  if (!refusal_ && hint_step_ == 0) {
    if (prompt.text == prompt.question) prompt.question.clear();
    return prompt;
  }
  prompt.tone = refusal_ ? Tone::refusal : Tone::hint;
  prompt.text = refusal_ ? explain(strings, *refusal_) : hint(strings, hint_step_);
  prompt.lead.clear();
  prompt.news = refusal_ ? ""
                         : strings.say(reveals(hint_step_) ? "task.revealed.hint" : "hint.title",
                                       {{"step", hint_step_}, {"steps", hint_steps()}}) +
                               ".";
  return prompt;
}

}  // namespace kavics
