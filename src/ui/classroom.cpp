#include "ui/classroom.h"

namespace kavics {

std::string sentence(std::string_view key, Arguments arguments) {
  Json values;
  for (const Argument& argument : arguments) values.text(argument.name, concat({argument.value}));
  return Json().text("key", key).raw("values", values.str()).str();
}

void Verdict::note(std::string_view key, Arguments arguments) { notes.push_back(sentence(key, arguments)); }

}  // namespace kavics
