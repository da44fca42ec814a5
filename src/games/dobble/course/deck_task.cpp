#include "games/dobble/course/deck_task.h"

namespace kavics::dobble {
namespace {

int posed_size(Fields& fields, const std::vector<int>& sizes, int usual) {
  std::vector<std::string> texts;
  for (const int size : sizes) texts.push_back(concat({size}));
  const std::vector<std::string_view> words(texts.begin(), texts.end());
  const auto place = std::find(sizes.begin(), sizes.end(), usual) - sizes.begin();
  return sizes[fields.choice(kSize.name, words, static_cast<int>(place))];
}

}  // namespace

DeckTask::DeckTask(const Posing& posing, std::initializer_list<int> sizes, int usual)
    : Task(posing), size_(posed_size(posing.fields, sizes, usual)), gallery_(plain_gallery(size_)) {}

std::string DeckTask::show(Ui& ui, Rect stage, int hint) {
  card(ui, stage, ground(ui));
  const Ui::Group group(ui, {"stage", Role::group, say(ui, "title"), stage});
  return show_deck(ui, inside_stage(stage), hint);
}

std::vector<std::string> DeckTask::rules(const Ui& ui) const {
  return {ui.say("dobble.task.rule", {{"size", size_}}), say(ui, "how"), ui.say("dobble.rules.5")};
}

const Gallery& DeckTask::pictures(Ui& ui) {
  gallery_.fetch(ui);
  return gallery_;
}

void DeckTask::save_question(Link& link) const {
  kSize.write(link, size_);
  save_more(link);
}

std::string write_list(const std::vector<int>& numbers) {
  std::vector<std::string> texts;
  for (const int number : numbers) texts.push_back(concat({number}));
  return join(texts, "-");
}

std::optional<std::vector<int>> read_list(std::string_view text, int least, int most) {
  const std::optional<std::vector<int64_t>> counts = parse_counts(text);
  if (!counts) return std::nullopt;
  std::vector<int> numbers;
  for (const int64_t number : *counts) {
    if (number < least || number > most) return std::nullopt;
    numbers.push_back(static_cast<int>(number));
  }
  return numbers;
}

Result<int> read_one(std::string_view action, int most) {
  const int64_t number = parse_count(action).value_or(0);
  if (number >= 1 && number <= most) return static_cast<int>(number);
  return Phrase("task.bad_number", {{"move", excerpt(action)}, {"least", 1}, {"most", most}});
}

std::string picture_names(const Ui& ui, const Card& symbols) {
  std::vector<std::string> names;
  for (const int symbol : symbols) names.push_back(picture_name(ui, symbol));
  return join(names, ", ");
}

}  // namespace kavics::dobble
