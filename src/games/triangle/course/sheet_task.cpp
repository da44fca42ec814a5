#include "games/triangle/course/sheet_task.h"

#include "games/triangle/view/desk.h"

namespace kavics::triangle {

std::vector<std::string> SheetTask::rules(const Ui& ui) const {
  return {ui.say("triangle.rules.1"), ui.say("triangle.rules.2"), say(ui, "about")};
}

bool SheetTask::show_notes(Ui& ui, Flow& flow) const {
  if (!feedback(ui).empty()) return false;
  flow.text(say(ui, "about"));
  show_example(ui, flow);
  return true;
}

Sides SheetTask::read_start(Fields& fields, const Sides& fallback) {
  if (!kSides.is_in(fields)) return fallback;
  const std::string text = kSides.read_text(fields);
  const Result<Sides> sides = read_sides(text);
  if (sides) return *sides;
  fields.refuse(Phrase("triangle.task.bad_sides", {{"value", excerpt(text)}}));
  return fallback;
}

}  // namespace kavics::triangle
