#include "course/puzzle.h"

namespace kavics {

void show_puzzle(Ui& ui, Rect stage, Task& task) {
  task.tick(ui.motion.now());
  if (const std::optional<double> due = task.due()) ui.motion.wake_at(*due);
  const Action action = task.scene().show(ui, stage);
  if (!task.is_solved()) task.act(action);
}

bool show_puzzle_buttons(Ui& ui, Flow& flow, Task& task) {
  if (task.is_solved()) return false;
  const Prompt prompt = task.prompt(ui);
  if (prompt.tone == Tone::refusal) flow.alert(prompt.text);
  const std::string pressed =
      prompt.offers.empty() ? "" : flow.buttons(buttons_of(prompt.offers, Look::plain));
  task.act(action_of(prompt.offers, pressed));
  return !pressed.empty();
}

}  // namespace kavics
