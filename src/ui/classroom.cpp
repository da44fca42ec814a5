#include "ui/classroom.h"

#include "ui/variant.h"

namespace kavics {

std::string sentence(std::string_view key, Arguments arguments) {
  Json values;
  for (const Argument& argument : arguments) values.text(argument.name, concat({argument.value}));
  return Json().text("key", key).raw("values", values.str()).str();
}

void Verdict::note(std::string_view key, Arguments arguments) { notes.push_back(sentence(key, arguments)); }

void Worksheet::rules(std::initializer_list<Piece> keys) {
  for (const Piece& key : keys) rules_.push_back(concat({key}));
}

bool Worksheet::rules(const Catalogue& strings, Keys variant_keys, std::initializer_list<Piece> standard) {
  const Variant variant(fields_.link(), variant_keys);
  variant.write(play_);
  if (variant.is_standard()) {
    rules(standard);
  } else {
    own_rule_ = variant.sentence(strings);
  }
  return variant.is_standard();
}

void Worksheet::exercise(std::string_view name, std::string_view style) {
  exercises_.emplace_back().details.text("key", concat({game_, ".", name})).text("style", style);
}

void Worksheet::question(std::string_view name, Arguments answer) {
  exercise(name);
  exercises_.back().details.raw("answer", sentence(concat({game_, ".", name, ".answer"}), answer));
}

void Worksheet::row(std::string_view label, const Cells& cells, int given) {
  exercises_.back().rows.push_back(
      Json().text("label", label).raw("cells", Json::texts(cells)).number("given", given).str());
}

void Worksheet::given_row(std::string_view label, const std::vector<int>& numbers) {
  given_row(label, cells_of(numbers));
}

void Worksheet::line(Point from, Point to, std::string_view name) {
  Cells ends;
  for (const float value : {from.x, from.y, to.x, to.y}) ends.push_back(Json::decimal(value, 4));
  exercises_.back().lines.push_back(Json().raw("ends", Json::array(ends)).text("name", name).str());
}

Worksheet::Cells Worksheet::cells_of(const std::vector<int>& numbers) {
  Cells cells;
  for (const int number : numbers) cells.push_back(concat({number}));
  return cells;
}

std::string Worksheet::list_of(const Cells& answers) { return answers.empty() ? "–" : join(answers, ", "); }

std::string Worksheet::json() const {
  Cells exercises;
  for (const Exercise& each : exercises_) {
    exercises.push_back(
        Json(each.details).raw("rows", Json::array(each.rows)).raw("lines", Json::array(each.lines)).str());
  }
  Json sheet;
  sheet.raw("rules", Json::texts(rules_)).text("ownRule", own_rule_).text("link", play_.text());
  return sheet.raw("exercises", Json::array(exercises)).str();
}

}  // namespace kavics
