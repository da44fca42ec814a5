#include "games/dobble/course/deck_task.h"

#include <numeric>

namespace kavics::dobble {
namespace {

int posed_size(Fields& fields, const std::vector<int>& sizes, int usual) {
  std::vector<std::string> texts;
  for (const int size : sizes) texts.push_back(concat({size}));
  const std::vector<std::string_view> words(texts.begin(), texts.end());
  return sizes[fields.choice(kSize.name, words, place_among(sizes, usual))];
}

const Gallery& fetched_pictures(Ui& ui, int size) {
  Gallery& gallery = ui.motion.object(concat({"dobble/", size}), [size] { return plain_gallery(size); });
  gallery.fetch(ui);
  return gallery;
}

}  // namespace

DeckTask::DeckTask(const Posing& posing, std::initializer_list<int> sizes, int usual)
    : Task(posing), size_(posed_size(posing.fields, sizes, usual)) {}

DeckStage::DeckStage(Ui& ui, Rect& area, std::string_view kind, int size, std::optional<Colour> cloth)
    : Stage(ui, area, ui.say(concat({"dobble.task.", kind, ".title"})), cloth),
      gallery(fetched_pictures(ui, size)) {}

std::vector<std::string> DeckTask::rules(const Catalogue& strings) const {
  return {strings.say("dobble.task.rule", {{"size", size_}}), say(strings, "how"),
          strings.say("dobble.credit")};
}

void DeckTask::save_question(Link& link) const {
  kSize.write(link, size_);
  save_more(link);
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

Card DeckTask::palette() const {
  Card all(symbols());
  std::iota(all.begin(), all.end(), 1);
  return all;
}

std::string picture_names(const Catalogue& strings, const Card& symbols, const Card& lettered) {
  return join_each(symbols, ", ", [&](int symbol) {
    const std::string letter = holds(lettered, symbol) ? letter_of(place_among(lettered, symbol)) + " " : "";
    return letter + picture_name(strings, symbol);
  });
}

std::string card_names(const Catalogue& strings, const Deck& cards, const Card& lettered) {
  return join_each(cards, " · ", [&](const Card& card) { return picture_names(strings, card, lettered); });
}

std::string say_card(const Catalogue& strings, const Card& symbols, int index) {
  return strings.say("dobble.card", {{"number", index + 1}, {"symbols", picture_names(strings, symbols)}});
}

}  // namespace kavics::dobble
