#include "games/dobble/model/recipe.h"

#include "games/dobble/model/number_list.h"

namespace kavics::dobble {

Recipe Recipe::read(Fields& fields, uint32_t seed) {
  Recipe recipe{.name = fields.exact("name"), .symbols = Symbols::read(fields), .size = read_size(fields)};
  if (letters_in(recipe.name) > kLongestWord) {
    fields.refuse(Phrase("dobble.link.long_word", {{"word", excerpt(recipe.name)}, {"limit", kLongestWord}}));
  }
  const int all = full_count(recipe.size);
  recipe.cards = static_cast<int>(fields.number("cards", kFewestCards, all, all));
  recipe.cut = static_cast<Cut>(fields.choice("shape", kCutWords));
  recipe.width = static_cast<int>(fields.number("mm", kNarrowestCard, kWidestCard, kUsualWidth));
  recipe.paper = static_cast<Paper>(fields.choice("paper", kPaperWords));
  recipe.backs = fields.choice("backs", kBackWords) == 1;
  recipe.seed = static_cast<uint32_t>(fields.number("seed", 0, UINT32_MAX, seed));
  recipe.shuffled = read_numbers(fields, "shuffled", 0, recipe.cards - 1);
  return recipe;
}

void Recipe::write(Link& link) const {
  link.set("symbols", size);
  if (cards != full_count(size)) link.set("cards", cards);
  if (!name.empty()) link.set("name", name);
  symbols.write(link);
  if (cut != Cut::round) link.set("shape", kCutWords[static_cast<int>(cut)]);
  if (width != kUsualWidth) link.set("mm", width);
  if (paper != Paper::a4) link.set("paper", kPaperWords[static_cast<int>(paper)]);
  if (backs) link.set("backs", kBackWords[1]);
  link.set("seed", seed);
  write_numbers(link, "shuffled", shuffled);
}

std::string Recipe::link() const {
  Link whole{"dobble", "make"};
  write(whole);
  return whole.text();
}

void Recipe::resize(int new_size) {
  size = new_size;
  cards = full_count(size);
  shuffled.clear();
}

int size_for(int symbols) {
  int best = kDeckSizes[0];
  for (const int size : kDeckSizes) {
    if (full_count(size) <= symbols) best = size;
  }
  return best;
}

}  // namespace kavics::dobble
